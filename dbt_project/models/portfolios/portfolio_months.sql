select
    study,
    model,
    strategy,
    leg,
    weighting,
    year,
    month,
    market,
    total_return,
    benchmark,
    benchmark_return,
    -- A spread needs no capital and no benchmark: both cancel between its legs.
    total_return - if(leg = 'spread', 0, coalesce(rf, 0)) as return_over_rf,
    total_return - if(leg = 'spread', 0, benchmark_return) as excess_return,
    -- A year's trading is charged evenly over the months that it is held.
    turnover / date_diff('month', decision_date + 1, hold_until + 1) as monthly_turnover,
    if(leg = 'spread', borrow_rate / 12, 0) as borrow_cost
from {{ ref('portfolio_returns') }}
inner join {{ ref('studies') }} using (study)
inner join {{ ref('decision_dates') }} using (market, year)
inner join {{ ref('portfolio_turnover') }} using (study, model, strategy, leg, weighting, year)
left join {{ ref('benchmark_returns') }} using (study, month)
left join {{ ref('risk_free_returns') }} using (market, month)
