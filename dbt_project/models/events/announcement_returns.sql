with days as (select * from {{ ref('trading_days') }}),

market_returns as (
    select market, date, avg(total_return) as market_return
    from {{ ref('daily_returns') }}
    group by all
),

-- Day 0 is the first trading day on or after the announcement.
announcements as (
    select study, events.market, year, code, day_number as announcement_day
    from (
        select study, market, year, code, label_known_on
        from {{ ref('study_panel') }}
        where label = 1
    ) as events
    asof inner join days on events.market = days.market and label_known_on <= days.date
),

windows as (
    select study, market, year, code, relative_day, announcement_day + relative_day as day_number
    from announcements
    cross join (select unnest(range(-20, 21))::integer as relative_day)
),

daily as (
    select
        study,
        relative_day,
        count(*)::integer as firms,
        avg(total_return - market_return) as abnormal_return
    from windows
    inner join days using (market, day_number)
    inner join {{ ref('daily_returns') }} using (market, code, date)
    inner join market_returns using (market, date)
    where total_return is not null
    group by all
)

select
    * replace (round(abnormal_return, 10) as abnormal_return),
    round(sum(abnormal_return) over (partition by study order by relative_day), 10)
        as cumulative_abnormal_return
from daily
order by all
