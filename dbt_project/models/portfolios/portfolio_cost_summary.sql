select
    study,
    model,
    strategy,
    leg,
    weighting,
    cost_rate,
    {{ finite('12 * avg(net_return)') }} as annual_net_return,
    {{ annualised_ratio('net_return - total_return + return_over_rf') }} as net_sharpe,
    {{ finite('12 * avg(net_return_after_borrowing)') }} as annual_return_after_borrowing,
    {{ annualised_ratio('net_return_after_borrowing - total_return + return_over_rf') }}
        as sharpe_after_borrowing
from {{ ref('portfolio_net_returns') }}
inner join {{ ref('portfolio_months') }} using (study, model, strategy, leg, weighting, month)
group by all
order by all
