{{ config(materialized='view') }}

with net as (
    select
        study,
        strategy,
        leg,
        month,
        net_return_after_borrowing as net_return,
        benchmark,
        benchmark_return
    from {{ ref('portfolio_net_returns') }}
    inner join {{ ref('portfolio_months') }} using (study, model, strategy, leg, weighting, month)
    inner join {{ ref('study_designs') }} using (study)
    where
        model in (signal_model, 'none') and leg in ('top', 'spread')
        and weighting = 'buy_and_hold' and cost_rate = {{ var('quoted_cost_rate') }}
),

twins as (select study, leg, month, net_return as twin_return from net where strategy = 'yield')

select *
from net
inner join twins using (study, leg, month)
where strategy in ('probability', 'combined')
