-- A preview may look this far ahead; further, most filings and fresh prices are still to come.
{% set preview_days = 31 %}

with days as (select * from {{ ref('trading_days') }}),

years as (
    select
        market,
        year(date) as year,
        max(max(date)) over (partition by market) as last_day,
        min(date) filter (month(date) = 11) as first_november_day,
        {{ last_weekday('make_date(year(min(date)), 11, 1)') }} as weekday,
        if(month(weekday) = 11 and day(weekday) = 1, weekday, weekday + 3) as first_november_weekday
    from days
    group by market, year(date)
),

dated as (
    select
        market,
        year,
        last_day,
        {{ setting('known_until') }} as known_until,
        if(
            market = 'jp',
            {{ jp_decision_date('year') }},
            coalesce(first_november_day, first_november_weekday)
        ) as decision_date
    from years
),

decisions as (
    select
        *,
        -- The prices must reach the decision date, or the Friday before it.
        {{ last_weekday('decision_date') }} > last_day or decision_date > known_until as is_preview,
        if(market = 'jp', {{ months_later('decision_date + 1', 11) }}, make_date(year + 1, 4, 30))
            as hold_until
    from dated
)

select
    market,
    year::integer as year,
    decision_date,
    hold_until,
    hold_until - decision_date > 330 as is_held_all_year,
    min(date) filter (date > decision_date) as entry_date,
    max(day_number) filter (date <= decision_date) as decision_day_number,
    is_preview
from decisions
inner join days using (market)
where
    not is_preview
    or market = {{ setting('preview_market') }} and decision_date - last_day <= {{ preview_days }}
group by all
having decision_day_number is not null
