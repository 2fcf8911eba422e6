with days as (select * from {{ ref('trading_days') }}),

japan as (
    select
        market,
        year,
        decision_date,
        {{ months_later('decision_date + 1', 11) }} as hold_until
    from (
        select distinct
            market, year(date) as year, {{ jp_decision_date('year(date)') }} as decision_date
        from days
        where market = 'jp'
    )
    -- The prices must reach the decision date, or the Friday before it.
    where
        {{ last_weekday('decision_date') }} <= (select max(date) from days where market = 'jp')
        and decision_date <= {{ setting('known_until') }}
),

china as (
    select
        market,
        year(date) as year,
        min(date) as decision_date,
        make_date(year(min(date)) + 1, 4, 30) as hold_until
    from days
    where market = 'cn' and month(date) = 11
    group by 1, 2
),

decisions as (
    select * from japan
    union all
    select * from china
)

select
    market,
    year::integer as year,
    decision_date,
    hold_until,
    hold_until - decision_date > 330 as is_held_all_year,
    min(date) filter (date > decision_date) as entry_date,
    max(day_number) filter (date <= decision_date) as decision_day_number
from decisions
inner join days using (market)
group by all
having decision_day_number is not null
