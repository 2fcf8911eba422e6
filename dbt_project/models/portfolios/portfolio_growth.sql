with cumulated as (
    select
        *,
        sum(excess_return) over so_far as cumulative_excess_return,
        product(1 + total_return) over so_far as value,
        product(1 + benchmark_return) over so_far - 1 as compounded_benchmark_return
    from {{ ref('portfolio_months') }}
    window so_far as (partition by study, model, strategy, leg, weighting order by month)
),

compared as (
    select
        *,
        value - 1 as compounded_return,
        value / greatest(max(value) over so_far, 1) - 1 as drawdown,
        if(
            leg = 'spread',
            max(value) filter (leg = 'top') over legs
            - max(value) filter (leg = 'bottom') over legs,
            null
        ) as ccrd
    from cumulated
    window
        so_far as (partition by study, model, strategy, leg, weighting order by month),
        legs as (partition by study, model, strategy, weighting, month)
)

select
    study,
    model,
    strategy,
    leg,
    weighting,
    month,
    benchmark,
    round(columns([
        'excess_return', 'cumulative_excess_return', 'compounded_return',
        'compounded_benchmark_return', 'drawdown', 'ccrd'
    ]), 12)
from compared
order by study, model, strategy, leg, weighting, month
