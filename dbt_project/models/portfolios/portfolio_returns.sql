with legs as (
    select
        study,
        model,
        strategy,
        leg,
        year,
        month,
        avg(total_return) as equal_monthly,
        coalesce(sum(opening_value * total_return) / nullif(sum(opening_value), 0), 0)
            as buy_and_hold
    from {{ ref('portfolio_members') }}
    inner join {{ ref('studies') }} using (study)
    inner join {{ ref('holding_returns') }} using (market, year, code)
    group by all
),

long_only as (
    select * from legs unpivot (total_return for weighting in (equal_monthly, buy_and_hold))
),

spreads as (
    select
        study,
        model,
        strategy,
        'spread' as leg,
        year,
        month,
        weighting,
        max(total_return) filter (long_only.leg = 'top')
        - max(total_return) filter (long_only.leg = 'bottom') as total_return
    from long_only
    group by study, model, strategy, year, month, weighting
)

select
    study,
    model,
    strategy,
    leg,
    weighting,
    year,
    month,
    {{ finite('total_return', 12) }} as total_return
from (
    select * from long_only
    union all by name
    select * from spreads
)
where total_return is not null
order by all
