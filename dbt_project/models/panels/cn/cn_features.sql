{% set periods = {
    'q3': (0, 9, 30), 'half': (0, 6, 30), 'year_ago': (1, 9, 30),
    'fy1': (1, 12, 31), 'fy2': (2, 12, 31), 'fy3': (3, 12, 31)
} %}

with statements as (
    select
        *,
        {{ positive('equity') }} as book,
        {{ positive('revenue') }} as sales,
        shares + coalesce(capital_reserve, 0) as paid_in,
        pretax_profit + coalesce(finance_expense, 0) as ebit,
        current_assets - cash - current_liabilities as working_capital,
        coalesce(interest_bearing_debt, coalesce(short_term_debt, 0) + coalesce(long_term_debt, 0))
            as debt
    from {{ ref('known_statements') }}
    where market = 'cn'
),

trailing_profits as (
    select
        year,
        code,
        max(net_profit) filter (period_end = make_date(year - 1, 12, 31)) as last_profit,
        coalesce(
            max(net_profit) filter (period_end = make_date(year, 9, 30)) + last_profit
            - max(net_profit) filter (period_end = make_date(year - 1, 9, 30)),
            max(net_profit) filter (period_end = make_date(year, 9, 30)) * 4 / 3
        ) as profit_ttm,
        profit_ttm > last_profit
        and last_profit > max(net_profit) filter (period_end = make_date(year - 2, 12, 31))
            as has_two_rises
    from statements
    group by year, code
),

firms as (
    select
        *,
        {{ setting('cn_threshold') }} as threshold,
        -- The guidelines came out on 23 November 2018; the SME board merged in April 2021.
        case
            when year < 2019 then null
            when board = 'chinext' then 1
            when board = 'sme' and year < 2021 then 0.8
            else 0.5
        end as board_limit
    from {{ ref('cn_candidates') }}
    inner join {{ ref('cn_plan_history') }} using (year, code)
    left join {{ ref('cn_habits') }} using (year, code)
    inner join trailing_profits using (year, code)
)

-- Per-share figures divide a total by its own period's share count.
select
    firms.year,
    firms.code,

    -- Per share
    q3.net_profit / q3.shares as eps,
    profit_ttm / q3.shares as eps_ttm,
    fy1.net_profit / fy1.shares as eps_last_year,
    q3.recurring_profit / q3.shares as recurring_eps,
    q3.equity / q3.shares as book_per_share,
    q3.capital_reserve / q3.shares as capital_reserve_per_share,
    q3.surplus_reserve / q3.shares as surplus_reserve_per_share,
    q3.retained_earnings / q3.shares as retained_per_share,
    (q3.capital_reserve + q3.retained_earnings) / q3.shares as reserves_per_share,
    q3.capital_reserve / q3.shares
    - year_ago.capital_reserve / year_ago.shares as reserve_per_share_change,
    q3.revenue / q3.shares as revenue_per_share,
    q3.operating_profit / q3.shares as operating_profit_per_share,
    q3.cash / q3.shares as cash_per_share,
    q3.total_assets / q3.shares as assets_per_share,

    -- Profitability
    q3.net_profit / q3.book as roe,
    profit_ttm / q3.book as roe_ttm,
    fy1.net_profit / fy1.book as roe_last_year,
    q3.recurring_profit / q3.book as recurring_roe,
    q3.net_profit / q3.total_assets as roa,
    q3.ebit / (q3.book + q3.debt) as return_on_capital,
    1 - q3.cost_of_sales / q3.sales as gross_margin,
    q3.operating_profit / q3.sales as operating_margin,
    q3.selling_expense / q3.sales as selling_expense_ratio,
    q3.admin_expense / q3.sales as admin_expense_ratio,
    q3.finance_expense / q3.sales as finance_expense_ratio,
    q3.research_expense / q3.sales as research_ratio,
    q3.pretax_profit / q3.total_costs as profit_to_costs,

    -- Solvency
    q3.current_assets / q3.current_liabilities as current_ratio,
    (q3.current_assets - coalesce(q3.inventory, 0)) / q3.current_liabilities as quick_ratio,
    q3.cash / q3.current_liabilities as cash_ratio,
    q3.total_liabilities / q3.book as liabilities_to_equity,
    (q3.debt - q3.cash) / q3.book as net_debt_to_equity,
    q3.ebit / q3.total_liabilities as ebit_to_liabilities,
    (q3.current_assets - q3.current_liabilities) / q3.total_assets as working_capital_to_assets,

    -- Growth
    q3.revenue / year_ago.sales - 1 as revenue_growth,
    {{ growth('q3.net_profit', 'year_ago.net_profit') }} as profit_growth,
    {{ growth('q3.operating_profit', 'year_ago.operating_profit') }} as operating_profit_growth,
    {{ growth('q3.recurring_profit', 'year_ago.recurring_profit') }} as recurring_profit_growth,
    (q3.net_profit - half.net_profit) / q3.book as third_quarter_roe,
    fy1.revenue / fy2.sales - 1 as revenue_growth_last_year,
    {{ growth('fy1.net_profit', 'fy2.net_profit') }} as profit_growth_last_year,
    q3.total_assets / fy1.total_assets - 1 as asset_growth,
    q3.equity / fy1.book - 1 as equity_growth,
    q3.equity / fy2.book - 1 as equity_growth_2y,
    q3.shares / fy1.shares - 1 as share_growth,
    q3.shares / fy3.shares - 1 as share_growth_3y,
    (q3.paid_in - fy1.paid_in) / q3.book as capital_raised,
    (fy1.paid_in - fy2.paid_in) / q3.book as capital_raised_last_year,

    -- Operating capacity
    q3.revenue / q3.total_assets as asset_turnover,
    q3.revenue / q3.current_assets as current_asset_turnover,
    q3.revenue / q3.property_plant as fixed_asset_turnover,
    q3.receivables / q3.sales as receivables_to_revenue,
    q3.inventory / q3.cost_of_sales as inventory_to_costs,
    q3.payables / q3.cost_of_sales as payables_to_costs,

    -- Cash flow
    q3.operating_cash_flow / q3.sales as operating_cash_to_revenue,
    q3.operating_cash_flow / q3.shares as operating_cash_per_share,
    q3.financing_cash_flow / q3.total_assets as financing_cash_to_assets,
    (q3.cash - fy1.cash) / q3.total_assets as cash_change_to_assets,
    (q3.cash - fy1.cash) / q3.shares as cash_change_per_share,
    (q3.working_capital - fy1.working_capital) / q3.total_assets as accruals_to_assets,
    (q3.debt - fy1.debt) / q3.total_assets as borrowing_to_assets,
    (q3.noncurrent_assets - fy1.noncurrent_assets) / q3.total_assets as investment_to_assets,

    -- Capital structure
    q3.total_liabilities / q3.total_assets as liabilities_to_assets,
    q3.debt / q3.total_assets as debt_to_assets,
    q3.current_assets / q3.total_assets as current_asset_share,
    q3.current_liabilities / q3.total_liabilities as current_liability_share,
    q3.property_plant / q3.total_assets as plant_to_assets,
    q3.intangible_assets / q3.total_assets as intangibles_to_assets,
    coalesce(q3.goodwill, 0) / q3.total_assets as goodwill_to_assets,
    q3.capital_reserve / q3.book as capital_reserve_to_equity,
    q3.retained_earnings / q3.book as retained_to_equity,
    coalesce(q3.minority_equity, 0) / q3.book as minority_to_equity,

    -- Revenue quality
    q3.recurring_profit / abs(q3.net_profit) as recurring_share,
    coalesce(q3.investment_income, 0) / abs(q3.pretax_profit) as investment_income_share,
    (q3.pretax_profit - q3.operating_profit) / abs(q3.pretax_profit) as non_operating_share,
    q3.income_tax / {{ positive('q3.pretax_profit') }} as tax_rate,
    q3.advances_received / q3.sales as advances_to_revenue,

    -- DuPont
    q3.net_profit / q3.sales as net_margin,
    q3.total_assets / q3.book as equity_multiplier,
    q3.ebit / q3.sales as ebit_margin,
    q3.pretax_profit / {{ positive('q3.ebit') }} as interest_burden,
    q3.net_profit / {{ positive('q3.pretax_profit - q3.income_tax') }} as parent_profit_share,

    -- Income statement
    {{ signed_log('q3.revenue') }} as log_revenue,
    {{ signed_log('q3.net_profit') }} as log_net_profit,
    {{ signed_log('q3.operating_profit') }} as log_operating_profit,
    {{ signed_log('q3.cost_of_sales') }} as log_cost_of_sales,
    {{ signed_log('q3.selling_expense') }} as log_selling_expense,
    {{ signed_log('q3.admin_expense') }} as log_admin_expense,
    {{ signed_log('q3.finance_expense') }} as log_finance_expense,
    {{ signed_log('q3.income_tax') }} as log_income_tax,

    -- Assets and liabilities
    {{ signed_log('q3.shares') }} as log_shares,
    {{ signed_log('q3.total_assets') }} as log_total_assets,
    {{ signed_log('q3.equity') }} as log_equity,
    {{ signed_log('q3.total_liabilities') }} as log_total_liabilities,
    {{ signed_log('q3.cash') }} as log_cash,
    {{ signed_log('q3.receivables') }} as log_receivables,
    {{ signed_log('q3.inventory') }} as log_inventory,
    {{ signed_log('q3.property_plant') }} as log_property_plant,
    {{ signed_log('q3.capital_reserve') }} as log_capital_reserve,
    {{ signed_log('q3.surplus_reserve') }} as log_surplus_reserve,
    {{ signed_log('q3.retained_earnings') }} as log_retained_earnings,
    {{ signed_log('q3.payables') }} as log_payables,
    {{ signed_log('q3.wages_payable') }} as log_wages_payable,

    -- Price and volume
    ln(price) as log_price,
    ln(market_value) as log_market_value,
    profit_ttm / market_value as earnings_yield,
    q3.equity / market_value as book_to_price,
    q3.revenue / market_value as sales_to_price,
    trailing_base_cash / base_price as cash_yield,
    return_20d,
    volatility_20d,
    traded_value_20d / market_value as turnover_20d,
    return_60d,
    volatility_60d,
    traded_value_60d / market_value as turnover_60d,
    return_120d,
    volatility_120d,
    traded_value_120d / market_value as turnover_120d,
    return_240d,
    volatility_240d,
    traded_value_240d / market_value as turnover_240d,
    best_day_60d,
    worst_day_60d,
    up_day_share,
    traded_share,
    ln({{ positive('illiquidity') }}) as log_illiquidity,

    -- Industry and board
    -- A missing industry often means a later delisting, so it must not form a group.
    if(
        industry is null,
        avg((stock_ratio_1y >= threshold)::integer) over (partition by firms.year),
        avg((stock_ratio_1y >= threshold)::integer) over (partition by firms.year, industry)
    ) as industry_event_rate,
    avg((stock_ratio_1y >= threshold)::integer)
        over (partition by firms.year, board)
        as board_event_rate,
    (board in ('chinext', 'star'))::integer as is_growth_board,
    (board = 'sme')::integer as is_sme_board,
    starts_with(firms.code, '6')::integer as is_shanghai,
    (decision_date - listed_on) / 365.25 as years_listed,

    -- Plan history
    stock_ratio_1y,
    stock_ratio_2y,
    stock_ratio_3y,
    interim_stock_ratio,
    coalesce(last_stock_ratio, 0) as last_stock_ratio,
    high_plan_count,
    high_plan_count_5y,
    stock_plan_count_5y,
    high_plan_count / (years_listed + 1) as high_plan_rate,
    log_share_expansion,
    coalesce(years_since_stock_plan, years_listed) as years_since_stock_plan,
    cash_plan_count_3y,
    price_over_last_plan,
    price_over_dearest_pass,
    passes_while_dear,

    -- Exchange conditions
    profit_ttm / q3.shares / (1 + threshold) as eps_after_issue,
    sqrt({{ positive('profit_ttm') }} / {{ positive('fy2.net_profit') }}) - 1 as profit_cagr_2y,
    (profit_ttm < 0.5 * greatest(fy1.net_profit, 0) or eps_after_issue < 0.2)::integer as is_barred,
    (has_two_rises and profit_cagr_2y >= threshold)::integer as meets_growth_condition,
    (has_two_rises and least(eps_ttm, eps_last_year, fy2.net_profit / fy2.shares) >= 1)::integer
        as meets_eps_condition,
    (equity_growth >= threshold)::integer as meets_equity_condition,
    (threshold < board_limit)::integer as is_under_board_limit
from firms
{% for name, (years_back, month, day) in periods.items() %}
    left join statements as {{ name }}
        on
            firms.year = {{ name }}.year
            and firms.code = {{ name }}.code
            and {{ name }}.period_end
            = make_date(firms.year - {{ years_back }}, {{ month }}, {{ day }})
{% endfor %}
