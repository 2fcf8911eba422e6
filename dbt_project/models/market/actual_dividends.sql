with actuals as (
    select dividends.*, splits, base_shares
    from {{ ref('stg_dividends') }} as dividends
    left join {{ ref('split_histories') }} using (market, code)
    asof left join {{ ref('share_counts') }} using (market, code, disclosed_on)
    -- A split of unknown terms would read as a cut, so its year is unknown.
    anti join {{ ref('unfiled_splits') }} as unfiled
        on
            {{ same_firm('dividends', 'unfiled') }}
            and unfiled.date between fiscal_year_start - 6 and fiscal_year_end - 7
            and settled_on > dividends.disclosed_on
    where kind = 'actual' and instalments is not null
),

-- Instalments are normally filed as paid. Some firms put the whole year on one basis instead.
readings as (
    select
        *,
        unnest([0, 0.15, 0.16, 0.17]) as penalty,
        unnest([null, fiscal_year_end - 7, disclosed_on, fiscal_year_start]) as one_basis_on
    from actuals
),

converted as (
    select
        *,
        [
            instalments[quarter]
            * {{ split_factor('coalesce(one_basis_on, ' ~ paid_basis_date('quarter') ~ ')') }}
            for quarter in [1, 2, 3, 4]
        ] as base_instalments,
        list_sum(base_instalments) as base_dps
    from readings
)

select
    market,
    code,
    fiscal_year_start,
    fiscal_year_end,
    disclosed_on,
    version,
    is_itemised,
    base_instalments,
    base_dps
from converted
qualify
    row_number() over (
        partition by market, code, fiscal_year_end, version
        order by penalty + coalesce({{ log_distance('base_dps * base_shares', 'total_paid') }}, 0)
    ) = 1
