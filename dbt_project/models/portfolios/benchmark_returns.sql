with indices as (select * from {{ ref('stg_index_prices') }} where is_total_return),

longest as (
    select market, name
    from indices
    group by market, name
    qualify row_number() over (partition by market order by count(*) desc, name asc) = 1
),

levels as (select * from indices inner join longest using (market, name)),

-- A month runs from the entry close or the last month's close, as the portfolios' months do.
spans as (
    select
        market,
        year,
        last_day(date) as month,
        min(previous_date) as opens_on,
        max(date) as closes_on
    from (
        select *, lag(date) over (partition by market order by date) as previous_date
        from {{ ref('trading_days') }}
    )
    inner join {{ ref('decision_dates') }} using (market)
    where date > entry_date and date <= hold_until
    group by all
),

index_returns as (
    select
        spans.market,
        year,
        month,
        closing.name,
        closing.close / opening.close - 1 as index_return
    from spans
    asof inner join levels as opening on spans.market = opening.market and opens_on >= opening.date
    asof inner join levels as closing on spans.market = closing.market and closes_on >= closing.date
    where opens_on - opening.date <= 3 and closes_on - closing.date <= 3
),

universes as (
    select study, market, year, month, avg(total_return) as universe_return
    from (select study, market, year, code from {{ ref('study_panel') }})
    anti join {{ ref('entry_obstacles') }} using (market, year, code)
    inner join {{ ref('holding_returns') }} using (market, year, code)
    group by all
)

select
    study,
    month,
    coalesce(name, 'equal-weighted universe') as benchmark,
    {{ finite('coalesce(index_return, universe_return)', 12) }} as benchmark_return
from universes
left join index_returns using (market, year, month)
order by all
