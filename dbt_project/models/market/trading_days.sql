with days as (
    select distinct market, date
    from {{ ref('stg_prices') }}
    where is_traded
)

select
    *,
    row_number() over (partition by market order by date) as day_number
from days
