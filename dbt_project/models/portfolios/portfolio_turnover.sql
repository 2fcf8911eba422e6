with formations as (
    select study, model, strategy, leg, weighting, year, sum(abs(trade)) as formation_turnover
    from {{ ref('portfolio_trades') }}
    group by all
    having sum(target_weight) > 0
),

holdings as (
    select
        study,
        model,
        strategy,
        leg,
        year,
        weighting,
        weight * case
            -- Where nothing is held until the next decision, the positions are sold at the end.
            when month = hold_until and not is_held_all_year
                then (1 + total_return) * if(weighting = 'buy_and_hold', opening_value, 1)
            when weighting = 'equal_monthly' and month < hold_until then abs(total_return)
            else 0
        end as traded
    from {{ ref('portfolio_members') }}
    inner join {{ ref('studies') }} using (study)
    inner join {{ ref('decision_dates') }} using (market, year)
    inner join {{ ref('holding_returns') }} using (market, year, code)
    cross join (select unnest(['equal_monthly', 'buy_and_hold']) as weighting)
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
        coalesce(sum(traded), 0) as holding_turnover
    from formations
    left join holdings using (study, model, strategy, leg, weighting, year)
    group by all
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
