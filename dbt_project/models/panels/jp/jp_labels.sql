with outcomes as (
    select
        year,
        code,
        last_base_dps,
        base_dps as next_base_dps,
        version,
        disclosed_on,
        is_full_year and date_diff('month', fiscal_year_start, fiscal_year_end) = 11
            as is_comparable,
        min(disclosed_on) over (partition by year, code) as first_disclosed_on
    from {{ ref('jp_candidates') }}
    inner join {{ ref('actual_dividends') }} using (market, code)
    where fiscal_year_end = make_date(year + 1, 3, 31) and last_base_dps is not null
),

-- A correction counts only until the label is first trained on, so that no fold's past changes.
settled as (
    select * from outcomes
    where disclosed_on <= greatest(first_disclosed_on, {{ jp_decision_date('year + 1') }})
    qualify version = max(version) over (partition by year, code)
)

select
    year,
    code,
    next_base_dps,
    disclosed_on as label_known_on,
    {{ direction_name(dividend_change('next_base_dps', 'last_base_dps')) }} as outcome,
    (outcome = 'increase')::integer as label,
    -- Between -1 and 1, and defined for a first or a last dividend too.
    coalesce((next_base_dps - last_base_dps) / nullif(next_base_dps + last_base_dps, 0), 0)
        as outcome_size
from settled
where is_comparable
