-- Halts have lasted longer, but a holder can count on nothing from one that has not ended.
{% set silent_days = 365 %}

with days as (select * from {{ ref('trading_days') }}),

trades as not materialized (select market, code, date from {{ ref('daily_returns') }}),

listed as (
    select market, code, delisted_on, arg_max(delisting_return, version) as total_return
    from {{ ref('stg_listings') }}
    where delisted_on <= {{ known_until() }}
    group by all
),

-- Vendors also close a listing that only moves to another segment.
moved as (
    select distinct market, code, delisted_on
    from listed
    inner join trades using (market, code)
    where total_return is null and date - delisted_on between 1 and 30
),

declared as (select * from listed anti join moved using (market, code, delisted_on)),

vanished as (
    select market, code, last_traded_on + {{ silent_days }} as delisted_on, null as total_return
    from (select market, code, max(date) as last_traded_on from trades group by all) as firms
    anti join declared
        on
            firms.market = declared.market
            and firms.code = declared.code
            and declared.delisted_on - last_traded_on between -30 and {{ silent_days }}
),

-- A stock that has left once cannot leave again without trading in between.
first_since_a_trade as (
    select market, code, min(delisted_on) as delisted_on, max(total_return) as total_return
    from (
        select ends.*, max(date) as last_traded_on
        from (
            select * from declared
            union all
            select * from vanished
        ) as ends
        inner join trades using (market, code)
        where date <= delisted_on
        group by all
    )
    group by market, code, last_traded_on
)

select
    ends.market,
    code,
    days.date,
    coalesce(ends.total_return, delisting_return) as total_return,
    ends.total_return is null as is_assumed
from first_since_a_trade as ends
inner join {{ ref('market_conventions') }} using (market)
asof inner join days on ends.market = days.market and delisted_on <= days.date
