with daily_counts as (
    select market, decision_date, code, arg_max(shares, date) as daily_shares
    from {{ ref('stg_daily_shares') }}
    inner join (select market, decision_date, code, price_date from {{ ref('filed_snapshots') }})
        using (market, code)
    where date between price_date - 7 and price_date
    group by all
),

-- Without any splits on file, nothing undoes a vendor's restating of its closes.
unrestored as (
    select distinct market, code, true as may_be_restated
    from {{ source('inputs', 'prices') }}
    anti join {{ source('inputs', 'splits') }} using (market)
    anti join {{ source('inputs', 'plans') }} using (market)
    where is_split_adjusted
),

valued as (
    select
        *,
        coalesce(
            share_multiple, if(daily_shares / shares >= 1.5, daily_shares / shares, 1)
        ) as multiple,
        coalesce(daily_shares, shares * multiple) as counted_shares,
        counted_shares * price as filed_market_value,
        {{ is_too_cheap('filed_market_value', 'book_equity', 'annual_net_profit') }}
            as is_value_doubted,
        coalesce(
            falls_too_little
            or {{ awaits_split('snapshots', 'decision_date') }}
            or is_value_doubted and filed_to_implied >= 1.4
            or may_be_restated and coalesce(filed_to_implied >= 1.4, true),
            false
        ) as is_yield_doubted
    from {{ ref('filed_snapshots') }} as snapshots
    left join {{ ref('share_multiples') }} using (market, decision_date, code)
    left join daily_counts using (market, decision_date, code)
    left join {{ ref('dividend_bases') }} using (market, decision_date, code)
    left join unrestored using (market, code)
)

select
    * exclude (
        shares, counted_shares, daily_shares, multiple, share_multiple, filed_to_implied,
        falls_too_little, may_be_restated
    ),
    multiple as share_multiple,
    if(is_value_doubted, null, counted_shares) as shares,
    if(is_value_doubted, null, filed_market_value) as market_value,
    -- Every yield divides by this.
    if(is_yield_doubted, null, price * price_factor) as base_price
from valued
