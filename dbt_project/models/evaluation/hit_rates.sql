{% set min_firms = 10 %}

with study_calls as (
    select
        market,
        study,
        'event' as event,
        decision_date,
        year,
        probability,
        predictions.label,
        is_event_forecast and forecast_yield_delta > 0 as is_guided
    from {{ ref('predictions') }} as predictions
    inner join {{ ref('study_designs') }} using (study)
    inner join (
        select study, decision_date, code, forecast_yield_delta from {{ ref('study_panel') }}
    ) using (study, decision_date, code)
    where model = signal_model
),

-- One forecast for each firm and year, early enough to be acted on.
outlook_calls as (
    select
        market,
        'dividend_outlook' as study,
        unnest(['rise', 'cut', 'beat']) as event,
        decision_date,
        year(fiscal_year_end)::integer as year,
        unnest([p_rise, if(last_dps > 0, p_cut, null), p_beat]) as probability,
        unnest([
            {{ dividend_change('realised_dps', 'last_dps') }} = 1,
            {{ dividend_change('realised_dps', 'last_dps') }} = -1,
            {{ dividend_change('realised_dps', 'guided_dps') }} = 1
        ])::integer as label,
        unnest([
            {{ dividend_change('guided_dps', 'last_dps') }} = 1,
            {{ dividend_change('guided_dps', 'last_dps') }} = -1,
            null
        ]) as is_guided
    from {{ ref('dividend_outlook') }}
    where months_to_go = 6
),

-- Firms are ranked before those with no outcome are dropped, as a reader would have had to.
ranked as (
    select
        *,
        {{ mid_rank('probability', 'market, study, event, decision_date') }} > 0.9 as is_top
    from (
        select * from study_calls
        union all
        select * from outlook_calls
    )
    where probability is not null
    qualify count(*) over (partition by market, study, event, decision_date) >= {{ min_firms }}
)

select
    market,
    study,
    event,
    year,
    count(label)::integer as firms,
    avg(label) as base_rate,
    (count(label) filter (is_top))::integer as top_firms,
    avg(label) filter (is_top) as top_hit_rate,
    avg(label) filter (is_guided) as guided_hit_rate
from ranked
group by market, study, event, year
-- The first outcomes to be disclosed are not typical of their year.
having count(label) > count(*) / 2 and top_firms > 0
order by all
