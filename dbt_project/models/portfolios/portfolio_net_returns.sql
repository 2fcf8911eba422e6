with charged as (
    select
        *,
        total_return - cost_rate * monthly_turnover as net_return,
        net_return - borrow_cost as net_return_after_borrowing,
        sum(net_return) over (
            partition by study, model, strategy, leg, weighting, cost_rate order by month
        ) as cumulative_net_return
    from {{ ref('portfolio_months') }}
    cross join (select unnest({{ var('cost_rates') }}::double[]) as cost_rate)
)

select
    study,
    model,
    strategy,
    leg,
    weighting,
    cost_rate,
    month,
    round(columns(['net_return', 'net_return_after_borrowing', 'cumulative_net_return']), 12)
from charged
order by study, model, strategy, leg, weighting, cost_rate, month
