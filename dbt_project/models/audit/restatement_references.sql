with latest as (
    select * from {{ ref('known_statements') }}
    where shares is not null
    qualify period_end = max(period_end) over (partition by market, year, code)
),

next_decisions as (
    select market, year - 1 as year, decision_date as next_decision_date
    from {{ ref('decision_dates') }}
)

select
    market,
    year,
    code,
    price_date,
    vendor_eps,
    vendor_diluted_eps,
    ln({{ split_factor('next_decision_date') }} / price_factor) as later_split,
    price,
    1 / latest.shares as one_share,
    columns(['net_profit', 'equity', 'capital_reserve', 'retained_earnings', 'revenue'])
    / latest.shares
from {{ ref('firm_snapshots') }}
inner join next_decisions using (market, year)
left join latest using (market, year, code)
left join {{ ref('split_histories') }} using (market, code)
where price is not null
