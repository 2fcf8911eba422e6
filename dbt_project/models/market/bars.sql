{{ config(materialized='view') }}

with quotes as not materialized (
    select *, year(date) as calendar_year from {{ ref('stg_prices') }} where is_traded or is_bad
),

-- Sorting is dear, so only the years in which a firm has two rows for one day are sorted.
repeating as materialized (
    select market, code, calendar_year
    from quotes
    group by all
    having count(*) > bit_count(bitstring_agg(dayofyear(date), 1, 366))
)

select * exclude (source_row, calendar_year), null as superseded_adjusted_close
from quotes
anti join repeating using (market, code, calendar_year)
union all
select
    * exclude (source_row, calendar_year),
    if(
        lag(date) over firm = date and lag(close) over firm is not distinct from close,
        lag(adjusted_close) over firm,
        null
    ) as superseded_adjusted_close
from quotes
inner join repeating using (market, code, calendar_year)
-- Of a day's rows, a good one beats a bad one, and then the last load stands.
window firm as (partition by market, code order by date, is_traded, load_id, source_row)
qualify lead(date) over firm is distinct from date
