with forecasts as (
    select * from {{ ref('stg_dividends') }} where kind = 'forecast'
),

-- Each year's forecast is read as of its decision date, and as it last stood.
viewpoints as (
    select
        market,
        code,
        fiscal_year_end,
        unnest([true, false]) as is_at_decision,
        unnest([{{ jp_decision_date('year(fiscal_year_end) - 1') }}, fiscal_year_end]) as known_on
    from (select distinct market, code, fiscal_year_end from forecasts)
),

standing as (
    select forecasts.*, is_at_decision, known_on
    from viewpoints
    inner join forecasts using (market, code, fiscal_year_end)
    where disclosed_on <= known_on
    qualify version = max(version) over (partition by market, code, fiscal_year_end, known_on)
),

last_actuals as (
    select
        market,
        code,
        standing.fiscal_year_end,
        known_on,
        arg_max(base_dps, (actuals.fiscal_year_end, actuals.version)) as last_base_dps
    from standing
    inner join {{ ref('actual_dividends') }} as actuals using (market, code)
    where actuals.disclosed_on <= known_on and actuals.fiscal_year_end < standing.fiscal_year_end
    group by all
),

pending as (
    select
        market,
        code,
        fiscal_year_end,
        known_on,
        arg_max(implied_factor, implied.version) as implied_factor
    from standing
    inner join {{ ref('implied_splits') }} as implied using (market, code, fiscal_year_end)
    where implied.disclosed_on <= known_on
    group by all
),

-- The forecast is on the new share basis from some instalment on; 5 stands for none.
readings as (
    select
        standing.*,
        splits,
        base_shares,
        last_base_dps,
        {{ split_factor('fiscal_year_end - 7', 'known_on') }} as announced_factor,
        if(
            announced_factor != {{ split_factor('standing.disclosed_on') }},
            announced_factor,
            coalesce(implied_factor, announced_factor)
        ) as new_factor,
        unnest([1, 2, 3, 4, 5]) as first_new_quarter
    from standing
    left join {{ ref('split_histories') }} using (market, code)
    left join last_actuals using (market, code, fiscal_year_end, known_on)
    left join pending using (market, code, fiscal_year_end, known_on)
    asof left join {{ ref('share_counts') }} as counts
        on
            standing.market = counts.market
            and standing.code = counts.code
            and standing.known_on >= counts.disclosed_on
    where instalments is not null
),

converted as (
    select
        *,
        [
            instalments[quarter] * if(
                quarter >= first_new_quarter,
                new_factor,
                {{ split_factor('least(disclosed_on, ' ~ paid_basis_date('quarter') ~ ')') }}
            ) for quarter in [1, 2, 3, 4]
        ] as base_instalments,
        list_sum(base_instalments) as base_dps,
        coalesce(
            {{ log_distance('base_dps * base_shares', 'total_paid') }},
            -- Most firms that restate their EPS restate the dividend too.
            {{ log_distance('base_dps', 'last_base_dps') }} + if(first_new_quarter = 5, 0.3, 0)
        ) as implausibility
    from readings
    where may_mix_bases or first_new_quarter in (1, 5)
)

select
    market,
    code,
    fiscal_year_start,
    fiscal_year_end,
    is_at_decision,
    disclosed_on,
    base_instalments,
    base_dps
from converted
qualify
    row_number() over (
        partition by market, code, fiscal_year_end, is_at_decision
        order by round(implausibility, 9), first_new_quarter
    ) = 1
