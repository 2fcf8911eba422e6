with features as (
    select *
    from {{ ref('jp_features') }}
    inner join {{ ref('jp_payout_history') }} using (year, code)
),

finite_features as (select year, code, {{ finite_features() }} from features),

forecasts as (
    select code, year(fiscal_year_end) - 1 as year, base_dps, disclosed_on
    from {{ ref('forecast_dividends') }}
    where is_at_decision and month(fiscal_year_end) = 3
)

select
    year,
    code,
    decision_date,
    name,
    industry,
    is_industry_backdated,
    price,
    market_value,
    {{ finite('traded_value_60d', 0) }} as traded_value,
    {{ finite('last_base_dps / price_factor', 6) }} as last_dps,
    {{ finite('forecasts.base_dps / price_factor', 6) }} as forecast_dps,
    {{ finite('next_base_dps / price_factor', 6) }} as realised_dps,
    coalesce(forecast_yield, dividend_yield_1y) as sort_yield,
    forecast_yield is not null as has_forecast,
    annual_period_end as statement_period_end,
    dividend_disclosed_on,
    forecasts.disclosed_on as forecast_disclosed_on,
    increase_1y = 1 as had_event_last_year,
    label,
    label_known_on,
    outcome,
    {{ finite('outcome_size') }} as outcome_size,
    finite_features.* exclude (year, code)
from {{ ref('jp_candidates') }}
inner join finite_features using (year, code)
left join forecasts using (year, code)
left join {{ ref('jp_labels') }} using (year, code)
order by year, code
