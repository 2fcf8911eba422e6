with samples as (
    select study, model, year, probability, is_flagged, label, 'all' as sample
    from {{ ref('predictions') }}
    union all
    select study, model, year, probability, is_flagged, label, 'no_rise_forecast' as sample
    from {{ ref('predictions') }}
    inner join
        (select year, code, forecast_yield_delta from {{ ref('jp_panel') }})
        using (year, code)
    inner join {{ ref('studies') }} using (study)
    where market = 'jp' and forecast_yield_delta <= 0
    union all
    select study, model, year, score, false as is_flagged, label, 'stack_steps' as sample
    from {{ fitted('stack_steps') }}
    inner join (select study, year, code, label from {{ ref('study_panel') }})
        using (study, year, code)
),

-- Firms with equal scores cross any threshold together.
ties as (
    select
        study,
        model,
        year,
        sample,
        probability,
        count(*) as scored,
        count(label) as firms,
        count(*) filter (label = 1) as events,
        count(label) filter (is_flagged) as flagged,
        count(*) filter (is_flagged and label = 1) as flagged_events
    from samples
    group by all
)

select
    *,
    sum(events) over from_top as events_so_far,
    sum(firms - events) over from_top as others_so_far
from ties
window from_top as (partition by study, model, year, sample order by probability desc)
