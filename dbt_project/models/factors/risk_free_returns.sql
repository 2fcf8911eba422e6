with months as (select distinct market, last_day(date) as month from {{ ref('trading_days') }})

-- The rate is the one known when the month began.
select months.market, month, annual_rate / 12 as rf
from months
asof inner join {{ ref('stg_bill_rates') }} as rates
    on months.market = rates.market and date_trunc('month', month) > rates.date
