{{ config(materialized='view') }}

select
    * exclude (source_row),
    if(
        lag(date) over firm = date and lag(close) over firm is not distinct from close,
        lag(adjusted_close) over firm,
        null
    ) as superseded_adjusted_close
from {{ ref('stg_prices') }}
where is_traded or is_bad
-- Of a day's rows, a good one beats a bad one, and then the last load stands.
window firm as (partition by market, code order by date, is_traded, load_id, source_row)
qualify lead(date) over firm is distinct from date
