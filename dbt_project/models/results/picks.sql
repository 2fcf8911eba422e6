with latest as (
    select *
    from {{ ref('study_panel') }}
    inner join (select study, decision_date, is_preview from {{ ref('study_calendar') }})
        using (study, decision_date)
    qualify decision_date = max(decision_date) over (partition by study)
),

legs as (
    select study, model, decision_date, code, leg as combined_leg
    from {{ ref('portfolio_selections') }}
    where strategy = 'combined'
),

-- The latest year in which most outcomes are known.
event_counts as (
    select study, year, count(label) as firms, sum(label) as events
    from {{ ref('study_panel') }}
    group by study, year, decision_date
    having count(label) > count(*) / 2
    qualify decision_date = max(decision_date) over (partition by study)
),

cautions as (
    select
        study,
        format(
            'The event has become too rare to act on: {} of {:,} firms had it in {}.',
            events, firms, year
        ) as caution
    from event_counts
    where events < greatest({{ var('min_events_to_score') }}, 0.01 * firms)
),

-- An average or unknown value tells a reader nothing, whatever it adds.
telling as (
    select
        *,
        rank = min(rank) filter (contribution * total_contribution > 0)
            over (partition by study, code) as is_leading
    from {{ ref('pick_reasons') }}
    where standing not in ('average', 'unknown')
),

-- The first reason is on the side that won, or three small pushes up could show as three down.
reasons as (
    select
        study,
        code,
        array_to_string(list(
            concat(if(contribution > 0, '+ ', '- '), definition, ': ', standing)
            order by is_leading desc, rank asc
        )[:3], '; ') as reasons
    from telling
    group by all
),

baselines as (select study, code, baseline from {{ ref('pick_reasons') }} where rank = 1)

select
    study,
    year,
    code,
    name,
    probability,
    rank() over (partition by study order by probability desc)::integer as rank,
    model,
    decision_date,
    is_flagged,
    industry,
    sort_yield,
    has_forecast,
    {{ direction_name('sign(forecast_yield_delta)::integer') }} as forecast,
    is_event_forecast and probability > 0.5 and coalesce(forecast_yield_delta <= 0, false)
        as is_unforecast_rise,
    combined_leg,
    reasons,
    (select bool_or(is_simulated) from {{ source('inputs', 'loads') }}) as is_simulated,
    is_preview,
    caution,
    baseline
from latest
inner join {{ ref('predictions') }} using (study, year, decision_date, code)
inner join {{ ref('study_designs') }} using (study)
left join legs using (study, model, decision_date, code)
left join reasons using (study, code)
left join baselines using (study, code)
left join cautions using (study)
where model = signal_model
order by study, rank, code
