{% set volume_days = 20 %}

with recent_days as (
    select *
    from {{ ref('trading_days') }}
    qualify day_number > max(day_number) over (partition by market) - {{ volume_days }}
),

-- A last day that only a few firms' prices reach is no sign that all the others are halted.
last_days as (
    select market, max(date) filter (firms > most / 4) as quoted_on, min(date) as since
    from (
        select market, date, count(*) as firms, max(count(*)) over (partition by market) as most
        from {{ ref('daily_returns') }}
        semi join recent_days using (market, date)
        where is_traded
        group by market, date
    )
    group by all
),

traded as (
    select
        market,
        code,
        quoted_on,
        max(date) as last_traded_on,
        arg_max_null(implausible_return, date) is not null as has_jumped,
        arg_max_null(close, date) as price,
        avg(close * volume) filter (date >= since and implausible_return is null) as traded_value
    from {{ ref('daily_returns') }}
    inner join last_days using (market)
    where is_traded
    group by all
),

names as (
    select market, code, arg_max(name, version) as name from {{ ref('stg_listings') }} group by all
)

select
    traded.market,
    code,
    name,
    quoted_on,
    price,
    {{ finite('traded_value', 0) }} as traded_value,
    case
        when last_traded_on < quoted_on then 'halted'
        when has_jumped or price is null then 'bad price'
        when direction = 1 then 'limit up'
        when direction = -1 then 'limit down'
    end as obstacle,
    coalesce(min_shares, lot_size) as min_shares,
    coalesce(share_step, lot_size) as share_step,
    coalesce(sells_odd_lots, false) as sells_odd_lots,
    coalesce(purchase_duty, 0) as purchase_duty,
    coalesce(sale_duty, 0) as sale_duty
from traded
inner join {{ ref('market_conventions') }} using (market)
left join names using (market, code)
left join {{ ref('firm_boards') }} using (market, code)
left join {{ ref('order_sizes') }} using (market, board)
left join (select *, date as last_traded_on from {{ ref('limit_closes') }})
    using (market, code, last_traded_on)
asof left join {{ ref('stamp_duties') }} as duties
    on traded.market = duties.market and quoted_on >= valid_from
order by traded.market, code
