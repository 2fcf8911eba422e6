with counts as (
    select
        market,
        code,
        period_end,
        disclosed_on,
        version,
        -- A count may or may not reflect a split that falls around the filing.
        shares / {{ split_factor('period_end') }} as at_period_end,
        shares / {{ split_factor('period_end - 7') }} as if_before_split,
        shares / {{ split_factor('disclosed_on') }} as if_restated
    from {{ ref('stg_statements') }}
    left join {{ ref('split_histories') }} using (market, code)
    where shares is not null
),

with_reference as (
    select
        *,
        last_value(if(if_before_split = if_restated, at_period_end, null) ignore nulls) over (
            partition by market, code order by disclosed_on, period_end, version
        ) as last_clear_count
    from counts
),

resolved as (
    select
        market,
        code,
        period_end,
        disclosed_on,
        version,
        list_min([
            {
                'distance': coalesce({{ log_distance('option', 'last_clear_count') }}, 0),
                'is_unusual': option != at_period_end,
                'shares': option
            } for option in [at_period_end, if_before_split, if_restated]
        ]).shares as base_shares
    from with_reference
)

-- A late correction of an old period must not displace a newer period's count.
select
    market,
    code,
    disclosed_on,
    arg_max(base_shares, (period_end, version)) over (
        partition by market, code order by disclosed_on
    ) as base_shares
from resolved
qualify row_number() over (partition by market, code, disclosed_on) = 1
