with formations as (
    select study, model, strategy, leg, weighting, year, sum(abs(trade)) as formation_turnover
    from {{ ref('portfolio_trades') }}
    group by all
    having sum(target_weight) > 0
),

stocks as (
    select
        market,
        year,
        code,
        -- Where nothing is held until the next decision, the positions are sold at the end.
        sum(if(month = hold_until and not is_held_all_year, 1 + total_return, 0)) as sold,
        sold * coalesce(max(opening_value) filter (month = hold_until), 0) as sold_after_drift,
        sum(if(month < hold_until, abs(total_return), 0)) as rebalanced
    from {{ ref('holding_returns') }}
    inner join {{ ref('decision_dates') }} using (market, year)
    group by market, year, code
),

holdings as (
    select
        study,
        model,
        strategy,
        leg,
        year,
        sum(weight * (sold + rebalanced)) as equal_monthly,
        sum(weight * sold_after_drift) as buy_and_hold
    from {{ ref('portfolio_members') }}
    inner join {{ ref('studies') }} using (study)
    inner join stocks using (market, year, code)
    group by all
),

legs as (
    select
        study,
        model,
        strategy,
        leg,
        weighting,
        year,
        formation_turnover,
        coalesce(if(weighting = 'buy_and_hold', buy_and_hold, equal_monthly), 0) as holding_turnover
    from formations
    left join holdings using (study, model, strategy, leg, year)
),

spreads as (
    select
        study,
        model,
        strategy,
        'spread' as leg,
        weighting,
        year,
        sum(formation_turnover) as formation_turnover,
        sum(holding_turnover) as holding_turnover
    from legs
    where legs.leg in ('top', 'bottom')
    group by study, model, strategy, weighting, year
    having count(*) = 2
)

select
    * exclude (formation_turnover, holding_turnover),
    round(columns(['formation_turnover', 'holding_turnover']), 10),
    round(formation_turnover + holding_turnover, 10) as turnover
from (
    select * from legs
    union all
    select * from spreads
)
order by all
