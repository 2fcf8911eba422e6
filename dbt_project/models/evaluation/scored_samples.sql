{{ config(materialized='view') }}

with labels as (select study, year, code, label from {{ ref('study_panel') }})

select study, model, year, probability, is_flagged, label, 'all' as sample
from {{ ref('predictions') }}
union all
select study, model, year, probability, is_flagged, label, 'no_rise_forecast' as sample
from {{ ref('predictions') }}
inner join (select year, code, forecast_yield_delta from {{ ref('jp_panel') }}) using (year, code)
where study = 'jp_dividend_increase' and forecast_yield_delta <= 0
union all
select study, model, year, score, false, label, 'stack_steps' as sample
from {{ fitted('stack_steps') }}
inner join labels using (study, year, code)
union all
select study, issued_at::varchar, year, probability, is_flagged, label, 'issued' as sample
from {{ ref('issued_picks') }}
left join labels using (study, year, code)
