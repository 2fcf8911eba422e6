{{ config(materialized='view') }}

with labels as (
    select study, year, decision_number, decision_date, code, label
    from {{ ref('decisions') }}
    inner join {{ ref('study_calendar') }} using (study, year, decision_date)
),

predictions as (select * from {{ ref('predictions') }}),

no_rise_forecast as (
    select study, decision_date, code
    from {{ ref('study_panel') }}
    inner join {{ ref('study_designs') }} using (study)
    where is_event_forecast and forecast_yield_delta <= 0
),

samples as (
    select 'all' as sample, * from predictions
    union all by name
    select 'no_rise_forecast' as sample, *
    from predictions
    semi join no_rise_forecast using (study, decision_date, code)
    union all by name
    select 'common' as sample, *
    from predictions
    inner join (select study, count(distinct model) as models from predictions group by all)
        using (study)
    qualify count(*) over (partition by study, decision_date, code) = models
    union all by name
    select 'stack_steps' as sample, study, model, year, score as probability, label
    from {{ ref('fitted_stack_steps') }}
    inner join labels using (study, year, decision_date, code)
    union all by name
    select 'issued' as sample, study, model, year, issued_at, probability, is_flagged, label
    from {{ ref('issued_picks') }}
    left join labels using (study, year, decision_number, code)
)

select sample, study, model, year, issued_at, probability, is_flagged, label from samples
