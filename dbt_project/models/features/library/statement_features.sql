{% set periods = {
    'latest': ('statement_period_end', 0),
    'quarter_before': ('statement_period_end', -3),
    'year_ago': ('statement_period_end', -12),
    'fy1': ('latest.fiscal_year_end', -12),
    'fy2': ('latest.fiscal_year_end', -24),
    'fy3': ('latest.fiscal_year_end', -36)
} %}

with filled as (
    select
        *,
        {% for line in [
            'capital_reserve', 'inventory', 'goodwill', 'minority_equity', 'short_term_debt',
            'long_term_debt'
        ] %}
            {{ nil_if_blank(line, 'total_assets') }} as filled_{{ line }},
        {% endfor %}
        {{ nil_if_blank('finance_expense', 'pretax_profit') }} as filled_finance_expense,
        {{ nil_if_blank('investment_income', 'pretax_profit') }} as filled_investment_income
    from {{ ref('known_statements') }}
    window same_period as (partition by market, decision_date, period_end)
),

statements as (
    select
        filled.* replace (shares * share_multiple as shares),
        {{ positive('equity') }} as book,
        {{ positive('revenue') }} as sales,
        net_profit / (shares * share_multiple) as profit_per_share,
        if(headline_profit = 'ordinary_profit', ordinary_profit, net_profit) as headline,
        shares + filled_capital_reserve as paid_in,
        pretax_profit + filled_finance_expense as ebit,
        current_assets - cash - current_liabilities as working_capital,
        coalesce(interest_bearing_debt, filled_short_term_debt + filled_long_term_debt) as debt,
        12 - date_diff('month', period_end, fiscal_year_end) as months
    from filled
    inner join {{ ref('market_conventions') }} using (market)
    inner join (
        select distinct market, decision_date, code, coalesce(share_multiple, 1) as share_multiple
        from {{ ref('decided_firms') }}
    ) using (market, decision_date, code)
),

firms as (
    select study, market, decision_date, code, statement_period_end, market_value, threshold
    from {{ ref('decided_firms') }}
)

-- Flows are for the year to date, and fy1 is the year-end before the latest statement's year.
-- Per-share figures divide a total by its own period's share count.
select
    study,
    firms.decision_date,
    firms.code,
    coalesce(
        latest.net_profit + (fy1.net_profit - year_ago.net_profit),
        latest.net_profit * 12 / latest.months
    ) as profit_ttm,

    -- Per share
    latest.profit_per_share as eps,
    profit_ttm / latest.shares as eps_ttm,
    fy1.profit_per_share as eps_last_year,
    latest.recurring_profit / latest.shares as recurring_eps,
    latest.equity / latest.shares as book_per_share,
    latest.capital_reserve / latest.shares as capital_reserve_per_share,
    latest.surplus_reserve / latest.shares as surplus_reserve_per_share,
    latest.retained_earnings / latest.shares as retained_per_share,
    (latest.capital_reserve + latest.retained_earnings) / latest.shares as reserves_per_share,
    latest.capital_reserve / latest.shares
    - year_ago.capital_reserve / year_ago.shares as reserve_per_share_change,
    latest.revenue / latest.shares as revenue_per_share,
    latest.operating_profit / latest.shares as operating_profit_per_share,
    latest.cash / latest.shares as cash_per_share,
    latest.total_assets / latest.shares as assets_per_share,

    -- Profitability
    latest.net_profit / latest.book as roe,
    profit_ttm / latest.book as roe_ttm,
    fy1.net_profit / fy1.book as roe_last_year,
    latest.recurring_profit / latest.book as recurring_roe,
    latest.headline / latest.total_assets as roa,
    latest.ordinary_profit / latest.revenue as ordinary_margin,
    (latest.net_profit < 0)::integer as is_loss_making,
    latest.ebit / (latest.book + latest.debt) as return_on_capital,
    1 - latest.cost_of_sales / latest.sales as gross_margin,
    latest.operating_profit / latest.sales as operating_margin,
    latest.selling_expense / latest.sales as selling_expense_ratio,
    latest.admin_expense / latest.sales as admin_expense_ratio,
    latest.finance_expense / latest.sales as finance_expense_ratio,
    latest.research_expense / latest.sales as research_ratio,
    latest.pretax_profit / latest.total_costs as profit_to_costs,

    -- Solvency
    latest.current_assets / latest.current_liabilities as current_ratio,
    (latest.current_assets - latest.filled_inventory) / latest.current_liabilities as quick_ratio,
    latest.cash / latest.current_liabilities as cash_ratio,
    latest.total_liabilities / latest.book as liabilities_to_equity,
    (latest.debt - latest.cash) / latest.book as net_debt_to_equity,
    latest.ebit / latest.total_liabilities as ebit_to_liabilities,
    (latest.current_assets - latest.current_liabilities) / latest.total_assets
        as working_capital_to_assets,

    -- Growth
    latest.revenue / year_ago.sales - 1 as revenue_growth,
    {{ growth('latest.headline', 'year_ago.headline') }} as profit_growth,
    (latest.net_profit - year_ago.net_profit) / latest.book as roe_change,
    {{ growth('latest.operating_profit', 'year_ago.operating_profit') }} as operating_profit_growth,
    {{ growth('latest.recurring_profit', 'year_ago.recurring_profit') }} as recurring_profit_growth,
    (latest.net_profit - if(latest.months = 3, 0, quarter_before.net_profit)) / latest.book
        as third_quarter_roe,
    fy1.revenue / fy2.sales - 1 as revenue_growth_last_year,
    {{ growth('fy1.net_profit', 'fy2.net_profit') }} as profit_growth_last_year,
    latest.total_assets / fy1.total_assets - 1 as asset_growth,
    latest.equity / fy1.book - 1 as equity_growth,
    latest.equity / fy2.book - 1 as equity_growth_2y,
    latest.shares / fy1.shares - 1 as share_growth,
    latest.shares / fy3.shares - 1 as share_growth_3y,
    (latest.paid_in - fy1.paid_in) / latest.book as capital_raised,
    (fy1.paid_in - fy2.paid_in) / latest.book as capital_raised_last_year,

    -- Operating capacity
    latest.revenue / latest.total_assets as asset_turnover,
    latest.revenue / latest.current_assets as current_asset_turnover,
    latest.revenue / latest.property_plant as fixed_asset_turnover,
    latest.receivables / latest.sales as receivables_to_revenue,
    latest.inventory / latest.cost_of_sales as inventory_to_costs,
    latest.payables / latest.cost_of_sales as payables_to_costs,

    -- Cash flow
    latest.operating_cash_flow / latest.sales as operating_cash_to_revenue,
    latest.operating_cash_flow / latest.shares as operating_cash_per_share,
    latest.financing_cash_flow / latest.total_assets as financing_cash_to_assets,
    (latest.cash - fy1.cash) / latest.total_assets as cash_change_to_assets,
    (latest.cash - fy1.cash) / latest.shares as cash_change_per_share,
    (latest.working_capital - fy1.working_capital) / latest.total_assets as accruals_to_assets,
    (latest.debt - fy1.debt) / latest.total_assets as borrowing_to_assets,
    (latest.noncurrent_assets - fy1.noncurrent_assets) / latest.total_assets
        as investment_to_assets,

    -- Capital structure
    latest.total_liabilities / latest.total_assets as liabilities_to_assets,
    latest.debt / latest.total_assets as debt_to_assets,
    latest.debt / {{ positive('latest.debt + latest.equity') }} as debt_to_capital,
    latest.equity / latest.total_assets as equity_ratio,
    coalesce(latest.noncurrent_assets, latest.total_assets - latest.current_assets)
    / {{ positive('latest.total_assets - latest.current_liabilities') }}
        as fixed_to_long_term_capital,
    latest.cash / latest.total_assets as cash_to_assets,
    latest.retained_earnings / latest.total_assets as retained_to_assets,
    latest.current_assets / latest.total_assets as current_asset_share,
    latest.current_liabilities / latest.total_liabilities as current_liability_share,
    latest.property_plant / latest.total_assets as plant_to_assets,
    latest.intangible_assets / latest.total_assets as intangibles_to_assets,
    latest.filled_goodwill / latest.total_assets as goodwill_to_assets,
    latest.capital_reserve / latest.book as capital_reserve_to_equity,
    latest.retained_earnings / latest.book as retained_to_equity,
    latest.filled_minority_equity / latest.book as minority_to_equity,

    -- Revenue quality
    latest.recurring_profit / abs(latest.net_profit) as recurring_share,
    latest.filled_investment_income / abs(latest.pretax_profit) as investment_income_share,
    (latest.pretax_profit - latest.operating_profit) / abs(latest.pretax_profit)
        as non_operating_share,
    latest.income_tax / {{ positive('latest.pretax_profit') }} as tax_rate,
    latest.advances_received / latest.sales as advances_to_revenue,

    -- DuPont
    latest.net_profit / latest.sales as net_margin,
    latest.total_assets / latest.book as equity_multiplier,
    latest.ebit / latest.sales as ebit_margin,
    latest.pretax_profit / {{ positive('latest.ebit') }} as interest_burden,
    latest.net_profit / {{ positive('latest.pretax_profit - latest.income_tax') }}
        as parent_profit_share,

    -- Income statement
    {{ signed_log('latest.revenue') }} as log_revenue,
    {{ signed_log('latest.net_profit') }} as log_net_profit,
    {{ signed_log('latest.operating_profit') }} as log_operating_profit,
    {{ signed_log('latest.cost_of_sales') }} as log_cost_of_sales,
    {{ signed_log('latest.selling_expense') }} as log_selling_expense,
    {{ signed_log('latest.admin_expense') }} as log_admin_expense,
    {{ signed_log('latest.finance_expense') }} as log_finance_expense,
    {{ signed_log('latest.income_tax') }} as log_income_tax,

    -- Assets and liabilities
    {{ signed_log('latest.shares') }} as log_shares,
    {{ signed_log('latest.total_assets') }} as log_total_assets,
    {{ signed_log('latest.equity') }} as log_equity,
    {{ signed_log('latest.total_liabilities') }} as log_total_liabilities,
    {{ signed_log('latest.cash') }} as log_cash,
    {{ signed_log('latest.receivables') }} as log_receivables,
    {{ signed_log('latest.inventory') }} as log_inventory,
    {{ signed_log('latest.property_plant') }} as log_property_plant,
    {{ signed_log('latest.capital_reserve') }} as log_capital_reserve,
    {{ signed_log('latest.surplus_reserve') }} as log_surplus_reserve,
    {{ signed_log('latest.retained_earnings') }} as log_retained_earnings,
    {{ signed_log('latest.payables') }} as log_payables,
    {{ signed_log('latest.wages_payable') }} as log_wages_payable,

    -- Valuation
    profit_ttm / market_value as earnings_yield,
    latest.operating_cash_flow / market_value as cash_flow_yield,
    latest.equity / market_value as book_to_price,
    market_value / latest.book as price_to_book,
    latest.revenue / market_value as sales_to_price,

    -- Exchange conditions
    profit_ttm / latest.shares / (1 + threshold) as eps_after_issue,
    sqrt({{ positive('profit_ttm') }} / {{ positive('fy2.net_profit') }}) - 1 as profit_cagr_2y,
    (profit_ttm < 0.5 * greatest(fy1.net_profit, 0) or eps_after_issue < 0.2)::integer as is_barred,
    profit_ttm > fy1.net_profit and fy1.net_profit > fy2.net_profit as has_two_rises,
    (has_two_rises and profit_cagr_2y >= threshold)::integer as meets_growth_condition,
    (has_two_rises and eps_ttm >= 1 and eps_last_year >= 1 and fy2.profit_per_share >= 1)::integer
        as meets_eps_condition,
    (equity_growth >= threshold)::integer as meets_equity_condition
from firms
{% for name, (anchor, months) in periods.items() %}
    left join statements as {{ name }}
        on
            firms.market = {{ name }}.market
            and firms.decision_date = {{ name }}.decision_date
            and firms.code = {{ name }}.code
            and {{ name }}.period_end = {{ months_later(anchor, months) }}
{% endfor %}
