with members as (
    select members.*, market
    from {{ ref('portfolio_members') }} as members
    inner join {{ ref('studies') }} using (study)
),

-- As in the paper, a drifted weight is measured against the notional of a year before.
closing_weights as (
    select
        study,
        model,
        strategy,
        leg,
        market,
        year + 1 as year,
        code,
        weight * opening_value * (1 + total_return) as buy_and_hold,
        weight * (1 + total_return) as equal_monthly
    from members
    inner join {{ ref('holding_returns') }} using (market, year, code)
    inner join {{ ref('decision_dates') }} using (market, year)
    where is_last_month and is_held_all_year
),

carried as (
    select * exclude (market)
    from (
        select closing_weights.*
        from closing_weights
        inner join {{ ref('decision_dates') }} using (market, year)
    ) unpivot (drifted_weight for weighting in (equal_monthly, buy_and_hold))
),

targets as (
    select study, model, strategy, leg, year, code, weighting, weight as target_weight
    from members
    cross join (select unnest(['equal_monthly', 'buy_and_hold']) as weighting)
)

select
    study,
    model,
    strategy,
    leg,
    weighting,
    year,
    code,
    coalesce(target_weight, 0) as target_weight,
    coalesce(drifted_weight, 0) as drifted_weight,
    coalesce(target_weight, 0) - coalesce(drifted_weight, 0) as trade
from targets
full join carried using (study, model, strategy, leg, year, code, weighting)
