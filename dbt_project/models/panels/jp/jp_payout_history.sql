with firms as (select * from {{ ref('jp_candidates') }}),

dividends as (
    select
        years.*,
        years.base_dps / firms.base_price as dividend_yield,
        -- A dividend filed as one amount may still have been paid in two.
        round(if(
            base_final < base_dps,
            base_final / base_dps,
            coalesce(implied_final_share, base_final / nullif(base_dps, 0))
        ), 2) as year_end_share
    from {{ ref('jp_dividend_years') }} as years
    left join {{ ref('jp_final_shares') }} using (code, fiscal_year_end)
    left join firms on years.code = firms.code and year(years.fiscal_year_end) = firms.year
),

history as (
    select
        year,
        code,
        {% for back in [1, 2, 3] %}
            {% set that_year = 'filter (years_back = ' ~ back ~ ')' %}
            max((change = 1)::integer) {{ that_year }} as increase_{{ back }}y,
            max((change = 0)::integer) {{ that_year }} as no_change_{{ back }}y,
            max((change = -1)::integer) {{ that_year }} as cut_{{ back }}y,
            max((surprise = 1)::integer) {{ that_year }} as positive_surprise_{{ back }}y,
            max((surprise = -1)::integer) {{ that_year }} as negative_surprise_{{ back }}y,
            max(dividend_yield) {{ that_year }} as dividend_yield_{{ back }}y,
            max(base_dps / previous_base_dps - 1) {{ that_year }} as dividend_growth_{{ back }}y,
        {% endfor %}
        max(year_end_share) filter (years_back = 1) as final_share,
        final_share - max(year_end_share) filter (years_back = 2) as final_share_change,
        max(year_end_share * base_dps) filter (years_back = 1)
        / max(year_end_share * base_dps) filter (years_back = 2) - 1 as final_growth,
        (final_share < 1)::integer as pays_interim,
        dividend_yield_1y - dividend_yield_2y as yield_change,
        dividend_growth_1y - dividend_growth_2y as dividend_acceleration,
        avg((change = 1)::integer) as increase_share,
        avg((change = 0)::integer) as no_change_share,
        coalesce(min(years_back) filter (change is distinct from 1), 9) - 1 as increase_streak,
        coalesce(min(years_back) filter (change is distinct from 0), 9) - 1 as no_change_streak,
        max(base_dps) filter (years_back = 1) / max(base_dps) as dividend_to_peak,
        avg((base_dps - forecast_base_dps) / nullif(base_dps + forecast_base_dps, 0))
            as forecast_bias
    from dividends
    group by all
),

repurchases as (
    select
        {% for back in [1, 2, 3] %}
            {% set that_year = 'filter (years_back = ' ~ back ~ ')' %}
            max((repurchase_amount > 0)::integer) {{ that_year }} as repurchase_{{ back }}y,
            max(repurchase_amount / market_value) {{ that_year }} as repurchase_yield_{{ back }}y,
        {% endfor %}
        year,
        code
    from {{ ref('jp_repurchase_years') }}
    inner join firms using (year, code)
    group by all
)

select * from history left join repurchases using (year, code)
