with decisions as (select * from {{ ref('decision_dates') }}),

months as (
    select distinct market, year, entry_date, last_day(date) as month
    from decisions
    inner join {{ ref('trading_days') }} using (market)
    where date > entry_date and date <= hold_until
),

-- Positions open at the entry date's close, so its month counts only from there.
after_entry as (
    select market, year, code, total_return
    from {{ ref('daily_returns') }}
    inner join (
        select
            market,
            year,
            unnest(range(entry_date + 1, last_day(entry_date) + 1, interval 1 day))::date as date
        from decisions
    ) using (market, date)
    union all
    select market, year, code, total_return
    from {{ ref('delistings') }}
    inner join decisions using (market)
    where delisted_on > entry_date and month = last_day(entry_date)
),

first_months as (
    select market, year, code, {{ compound('total_return') }} as first_return
    from after_entry
    group by all
),

held as (
    select
        market,
        year,
        code,
        month,
        -- A stock with no return that month keeps its value.
        coalesce(if(month = last_day(entry_date), first_return, total_return), 0) as total_return
    from (select market, year, code from {{ ref('firm_snapshots') }} where price is not null)
    inner join months using (market, year)
    left join first_months using (market, year, code)
    left join {{ ref('monthly_returns') }} using (market, code, month)
)

select
    *,
    coalesce(product(1 + total_return) over earlier_months, 1) as opening_value,
    month = max(month) over (partition by market, year) as is_last_month
from held
window earlier_months as (
    partition by market, year, code order by month rows between unbounded preceding and 1 preceding
)
