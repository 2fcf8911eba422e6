with annual as (
    select
        * exclude (shares),
        coalesce(interest_bearing_debt, short_term_debt + long_term_debt) as debt
    from {{ ref('known_statements') }}
    where market = 'jp' and period_end = last_day(fiscal_year_end)
),

earnings_forecasts as (
    select year, code, arg_max(columns('^forecast_'), version)
    from {{ ref('stg_earnings_forecasts') }}
    inner join {{ ref('decision_dates') }} using (market)
    where fiscal_year_end = make_date(year + 1, 3, 31) and disclosed_on <= decision_date
    group by year, code
),

dividend_forecasts as (
    select code, year(fiscal_year_end) - 1 as year, base_dps as forecast_base_dps
    from {{ ref('forecast_dividends') }}
    where is_at_decision and month(fiscal_year_end) = 3
),

firms as (
    select
        * exclude (disclosed_on),
        last_base_dps * shares / price_factor as dividend_paid,
        {{ dividend_change('forecast_base_dps', 'last_base_dps') }} as forecast_change
    from {{ ref('jp_candidates') }} as candidates
    left join earnings_forecasts using (year, code)
    left join dividend_forecasts using (year, code)
    asof left join (
        select * exclude (market, code), code as owned_code
        from {{ ref('stg_ownership') }} where market = 'jp'
    ) as ownership
        on candidates.code = owned_code and candidates.decision_date >= ownership.disclosed_on
    where exclusion_reason is null
)

-- Ratios only: the level of a restated price, dividend or share count gives away later splits.
select
    firms.year,
    firms.code,

    -- Forecast
    forecast_base_dps / base_price as forecast_yield,
    abs(forecast_change) * (forecast_base_dps - last_base_dps) / base_price as forecast_yield_delta,
    forecast_base_dps / last_base_dps - 1 as forecast_dividend_growth,
    forecast_net_profit / latest.total_assets as forecast_roa,
    forecast_net_profit / {{ positive('latest.equity') }} as forecast_roe,
    forecast_operating_profit / forecast_revenue as forecast_operating_margin,
    {{ growth('forecast_roa', 'latest.net_profit / earlier.total_assets') }} as forecast_roa_growth,
    {{ growth('forecast_roe', 'latest.net_profit / earlier.equity') }} as forecast_roe_growth,
    {{ growth('forecast_ordinary_profit', 'fifth.ordinary_profit') }} as forecast_profit_growth_5y,
    forecast_base_dps
    * shares
    / price_factor
    / {{ positive('forecast_net_profit') }} as forecast_payout_ratio,

    -- Payout
    dividend_paid / {{ positive('latest.net_profit') }} as payout_ratio,
    (0.3 * latest.net_profit - dividend_paid) / market_value as payout_gap,
    dividend_paid / {{ positive('0.7 * latest.ordinary_profit') }} as payout_to_usual_profit,
    dividend_paid / {{ positive('latest.equity') }} as dividend_to_equity,
    (last_base_dps = 0)::integer as pays_no_dividend,

    -- Valuation
    ln(market_value) as log_market_value,
    market_value / {{ positive('latest.equity') }} as price_to_book,
    latest.net_profit / market_value as earnings_yield,
    latest.operating_cash_flow / market_value as cash_flow_yield,

    -- Profitability
    latest.ordinary_profit / latest.total_assets as roa,
    latest.net_profit / {{ positive('latest.equity') }} as roe,
    latest.ordinary_profit / latest.revenue as ordinary_margin,
    (latest.net_profit < 0)::integer as is_loss_making,

    -- Growth
    latest.revenue / earlier.revenue - 1 as revenue_growth,
    {{ growth('latest.ordinary_profit', 'earlier.ordinary_profit') }} as profit_growth,
    (latest.net_profit - earlier.net_profit) / {{ positive('latest.equity') }} as roe_change,
    latest.equity / {{ positive('earlier.equity') }} - 1 as equity_growth,

    -- Soundness
    latest.current_assets / latest.current_liabilities as current_ratio,
    latest.equity / latest.total_assets as equity_ratio,
    coalesce(latest.noncurrent_assets, latest.total_assets - latest.current_assets)
    / {{ positive('latest.total_assets - latest.current_liabilities') }}
        as fixed_to_long_term_capital,
    latest.debt / latest.total_assets as debt_to_assets,
    latest.debt / {{ positive('latest.debt + latest.equity') }} as debt_to_capital,
    latest.cash / latest.total_assets as cash_to_assets,
    latest.retained_earnings / latest.total_assets as retained_to_assets,

    -- Market
    results_season_return,
    return_20d,
    return_60d,
    return_120d,
    return_240d,
    volatility_240d,
    volatility_240d ** 2 as variance_240d,
    240 * traded_value_240d / market_value as share_turnover,

    -- Ownership
    foreign_ownership,
    individual_ownership
from firms
{% for name, months_back in {'latest': 0, 'earlier': 12, 'fifth': 48}.items() %}
    left join annual as {{ name }}
        on
            firms.year = {{ name }}.year
            and firms.code = {{ name }}.code
            and {{ name }}.period_end = {{ months_later('annual_period_end', -months_back) }}
{% endfor %}
