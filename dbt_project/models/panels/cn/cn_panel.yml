models:
  - name: cn_panel
    description: >-
      One row per A-share firm and decision year. Features are unscaled and were known on the
      decision date; the outcome columns became known on label_known_on.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [year, code]}}
    columns:
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: decision_date
        data_type: date
        description: "{{ doc('decision_date') }}"
      - name: name
        data_type: varchar
        description: "{{ doc('name') }}"
      - name: industry
        data_type: varchar
        description: The firm's industry.
      - name: is_industry_backdated
        data_type: boolean
        description: Whether the industry is from after the decision date, for want of a history.
      - name: board
        data_type: varchar
        description: main, sme, chinext, star or beijing.
      - name: price
        data_type: double
        description: >-
          The last close by the decision date; the day's mean price where a vendor's close is
          restated.
      - name: market_value
        data_type: double
        description: Price times shares, in yen or yuan.
      - name: traded_value
        data_type: double
        description: Mean daily traded value over 60 days, in yen or yuan.
      - name: sort_yield
        data_type: double
        description: >-
          The yield that portfolios sort on: the forecast yield, or the trailing yield without a
          forecast.
      - name: has_forecast
        data_type: boolean
        description: Whether management had a dividend forecast standing on the decision date.
      - name: statement_period_end
        data_type: date
        description: The end of the period of the latest statement used.
      - name: report_disclosed_on
        data_type: date
        description: When the third-quarter report was filed.
      - name: had_event_last_year
        data_type: boolean
        description: Whether the event happened the year before.
      - name: label
        data_type: integer
        description: "{{ doc('label') }}"
      - name: label_known_on
        data_type: date
        description: When the label became known.
      - name: outcome
        data_type: varchar
        description: What happened, in three classes.
      - name: outcome_size
        data_type: double
        description: New shares per share in the annual plan.
      - name: eps
        data_type: double
        description: Nine months' profit per share
        config: {meta: {category: Per share}}
      - name: eps_ttm
        data_type: double
        description: Twelve months' profit per share
        config: {meta: {category: Per share}}
      - name: eps_last_year
        data_type: double
        description: Last year's profit per share
        config: {meta: {category: Per share}}
      - name: recurring_eps
        data_type: double
        description: Recurring profit per share
        config: {meta: {category: Per share}}
      - name: book_per_share
        data_type: double
        description: Equity per share
        config: {meta: {category: Per share}}
      - name: capital_reserve_per_share
        data_type: double
        description: Capital reserve per share
        config: {meta: {category: Per share}}
      - name: surplus_reserve_per_share
        data_type: double
        description: Surplus reserve per share
        config: {meta: {category: Per share}}
      - name: retained_per_share
        data_type: double
        description: Undistributed profit per share
        config: {meta: {category: Per share}}
      - name: reserves_per_share
        data_type: double
        description: Capital reserve and undistributed profit per share
        config: {meta: {category: Per share}}
      - name: reserve_per_share_change
        data_type: double
        description: A year's change in capital reserve per share
        config: {meta: {category: Per share}}
      - name: revenue_per_share
        data_type: double
        description: Revenue per share
        config: {meta: {category: Per share}}
      - name: operating_profit_per_share
        data_type: double
        description: Operating profit per share
        config: {meta: {category: Per share}}
      - name: cash_per_share
        data_type: double
        description: Cash per share
        config: {meta: {category: Per share}}
      - name: assets_per_share
        data_type: double
        description: Assets per share
        config: {meta: {category: Per share}}
      - name: roe
        data_type: double
        description: Nine months' return on equity
        config: {meta: {category: Profitability}}
      - name: roe_ttm
        data_type: double
        description: Twelve months' return on equity
        config: {meta: {category: Profitability}}
      - name: roe_last_year
        data_type: double
        description: Last year's return on equity
        config: {meta: {category: Profitability}}
      - name: recurring_roe
        data_type: double
        description: Recurring profit over equity
        config: {meta: {category: Profitability}}
      - name: roa
        data_type: double
        description: Net profit over assets
        config: {meta: {category: Profitability}}
      - name: return_on_capital
        data_type: double
        description: EBIT over equity plus debt
        config: {meta: {category: Profitability}}
      - name: gross_margin
        data_type: double
        description: Gross margin
        config: {meta: {category: Profitability}}
      - name: operating_margin
        data_type: double
        description: Operating margin
        config: {meta: {category: Profitability}}
      - name: selling_expense_ratio
        data_type: double
        description: Selling expense over revenue
        config: {meta: {category: Profitability}}
      - name: admin_expense_ratio
        data_type: double
        description: Administrative expense over revenue
        config: {meta: {category: Profitability}}
      - name: finance_expense_ratio
        data_type: double
        description: Finance expense over revenue
        config: {meta: {category: Profitability}}
      - name: research_ratio
        data_type: double
        description: Research expense over revenue
        config: {meta: {category: Profitability}}
      - name: profit_to_costs
        data_type: double
        description: Pre-tax profit over total costs
        config: {meta: {category: Profitability}}
      - name: current_ratio
        data_type: double
        description: Current ratio
        config: {meta: {category: Solvency}}
      - name: quick_ratio
        data_type: double
        description: Quick ratio
        config: {meta: {category: Solvency}}
      - name: cash_ratio
        data_type: double
        description: Cash over current liabilities
        config: {meta: {category: Solvency}}
      - name: liabilities_to_equity
        data_type: double
        description: Liabilities over equity
        config: {meta: {category: Solvency}}
      - name: net_debt_to_equity
        data_type: double
        description: Debt less cash, over equity
        config: {meta: {category: Solvency}}
      - name: ebit_to_liabilities
        data_type: double
        description: EBIT over liabilities
        config: {meta: {category: Solvency}}
      - name: working_capital_to_assets
        data_type: double
        description: Working capital over assets
        config: {meta: {category: Solvency}}
      - name: revenue_growth
        data_type: double
        description: Nine months' revenue growth
        config: {meta: {category: Growth}}
      - name: profit_growth
        data_type: double
        description: Nine months' profit growth
        config: {meta: {category: Growth}}
      - name: operating_profit_growth
        data_type: double
        description: Nine months' operating profit growth
        config: {meta: {category: Growth}}
      - name: recurring_profit_growth
        data_type: double
        description: Nine months' recurring profit growth
        config: {meta: {category: Growth}}
      - name: third_quarter_roe
        data_type: double
        description: The third quarter's profit over equity
        config: {meta: {category: Growth}}
      - name: revenue_growth_last_year
        data_type: double
        description: Last year's revenue growth
        config: {meta: {category: Growth}}
      - name: profit_growth_last_year
        data_type: double
        description: Last year's profit growth
        config: {meta: {category: Growth}}
      - name: asset_growth
        data_type: double
        description: Asset growth this year
        config: {meta: {category: Growth}}
      - name: equity_growth
        data_type: double
        description: Equity growth this year
        config: {meta: {category: Growth}}
      - name: equity_growth_2y
        data_type: double
        description: Equity growth since the year before last
        config: {meta: {category: Growth}}
      - name: share_growth
        data_type: double
        description: Growth in shares this year
        config: {meta: {category: Growth}}
      - name: share_growth_3y
        data_type: double
        description: Growth in shares over three years
        config: {meta: {category: Growth}}
      - name: capital_raised
        data_type: double
        description: Capital raised this year over equity
        config: {meta: {category: Growth}}
      - name: capital_raised_last_year
        data_type: double
        description: Capital raised last year over equity
        config: {meta: {category: Growth}}
      - name: asset_turnover
        data_type: double
        description: Revenue over assets
        config: {meta: {category: Operating capacity}}
      - name: current_asset_turnover
        data_type: double
        description: Revenue over current assets
        config: {meta: {category: Operating capacity}}
      - name: fixed_asset_turnover
        data_type: double
        description: Revenue over plant
        config: {meta: {category: Operating capacity}}
      - name: receivables_to_revenue
        data_type: double
        description: Receivables over revenue
        config: {meta: {category: Operating capacity}}
      - name: inventory_to_costs
        data_type: double
        description: Inventory over cost of sales
        config: {meta: {category: Operating capacity}}
      - name: payables_to_costs
        data_type: double
        description: Payables over cost of sales
        config: {meta: {category: Operating capacity}}
      - name: operating_cash_to_revenue
        data_type: double
        description: Operating cash flow over revenue
        config: {meta: {category: Cash flow}}
      - name: operating_cash_per_share
        data_type: double
        description: Operating cash flow per share
        config: {meta: {category: Cash flow}}
      - name: financing_cash_to_assets
        data_type: double
        description: Financing cash flow over assets
        config: {meta: {category: Cash flow}}
      - name: cash_change_to_assets
        data_type: double
        description: This year's change in cash over assets
        config: {meta: {category: Cash flow}}
      - name: cash_change_per_share
        data_type: double
        description: This year's change in cash per share
        config: {meta: {category: Cash flow}}
      - name: accruals_to_assets
        data_type: double
        description: This year's change in non-cash working capital over assets
        config: {meta: {category: Cash flow}}
      - name: borrowing_to_assets
        data_type: double
        description: This year's new debt over assets
        config: {meta: {category: Cash flow}}
      - name: investment_to_assets
        data_type: double
        description: This year's growth in long-term assets over assets
        config: {meta: {category: Cash flow}}
      - name: liabilities_to_assets
        data_type: double
        description: Liabilities over assets
        config: {meta: {category: Capital structure}}
      - name: debt_to_assets
        data_type: double
        description: Borrowings over assets
        config: {meta: {category: Capital structure}}
      - name: current_asset_share
        data_type: double
        description: Current share of assets
        config: {meta: {category: Capital structure}}
      - name: current_liability_share
        data_type: double
        description: Current share of liabilities
        config: {meta: {category: Capital structure}}
      - name: plant_to_assets
        data_type: double
        description: Plant over assets
        config: {meta: {category: Capital structure}}
      - name: intangibles_to_assets
        data_type: double
        description: Intangibles over assets
        config: {meta: {category: Capital structure}}
      - name: goodwill_to_assets
        data_type: double
        description: Goodwill over assets
        config: {meta: {category: Capital structure}}
      - name: capital_reserve_to_equity
        data_type: double
        description: Capital reserve over equity
        config: {meta: {category: Capital structure}}
      - name: retained_to_equity
        data_type: double
        description: Undistributed profit over equity
        config: {meta: {category: Capital structure}}
      - name: minority_to_equity
        data_type: double
        description: Minority interests over equity
        config: {meta: {category: Capital structure}}
      - name: recurring_share
        data_type: double
        description: Recurring share of profit
        config: {meta: {category: Revenue quality}}
      - name: investment_income_share
        data_type: double
        description: Investment income over pre-tax profit
        config: {meta: {category: Revenue quality}}
      - name: non_operating_share
        data_type: double
        description: Non-operating share of pre-tax profit
        config: {meta: {category: Revenue quality}}
      - name: tax_rate
        data_type: double
        description: Effective tax rate
        config: {meta: {category: Revenue quality}}
      - name: advances_to_revenue
        data_type: double
        description: Customers' advances over revenue
        config: {meta: {category: Revenue quality}}
      - name: net_margin
        data_type: double
        description: Net margin
        config: {meta: {category: DuPont}}
      - name: equity_multiplier
        data_type: double
        description: Assets over equity
        config: {meta: {category: DuPont}}
      - name: ebit_margin
        data_type: double
        description: EBIT over revenue
        config: {meta: {category: DuPont}}
      - name: interest_burden
        data_type: double
        description: Pre-tax profit over EBIT
        config: {meta: {category: DuPont}}
      - name: parent_profit_share
        data_type: double
        description: Parent's share of profit
        config: {meta: {category: DuPont}}
      - name: log_revenue
        data_type: double
        description: Revenue (log)
        config: {meta: {category: Income statement}}
      - name: log_net_profit
        data_type: double
        description: Net profit (log)
        config: {meta: {category: Income statement}}
      - name: log_operating_profit
        data_type: double
        description: Operating profit (log)
        config: {meta: {category: Income statement}}
      - name: log_cost_of_sales
        data_type: double
        description: Cost of sales (log)
        config: {meta: {category: Income statement}}
      - name: log_selling_expense
        data_type: double
        description: Selling expense (log)
        config: {meta: {category: Income statement}}
      - name: log_admin_expense
        data_type: double
        description: Admin expense (log)
        config: {meta: {category: Income statement}}
      - name: log_finance_expense
        data_type: double
        description: Finance expense (log)
        config: {meta: {category: Income statement}}
      - name: log_income_tax
        data_type: double
        description: Income tax (log)
        config: {meta: {category: Income statement}}
      - name: log_shares
        data_type: double
        description: Number of shares (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_total_assets
        data_type: double
        description: Total assets (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_equity
        data_type: double
        description: Equity (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_total_liabilities
        data_type: double
        description: Total liabilities (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_cash
        data_type: double
        description: Cash (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_receivables
        data_type: double
        description: Receivables (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_inventory
        data_type: double
        description: Inventory (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_property_plant
        data_type: double
        description: Property and plant (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_capital_reserve
        data_type: double
        description: Capital reserve (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_surplus_reserve
        data_type: double
        description: Surplus reserve (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_retained_earnings
        data_type: double
        description: Retained earnings (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_payables
        data_type: double
        description: Payables (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_wages_payable
        data_type: double
        description: Wages payable (log)
        config: {meta: {category: Assets and liabilities}}
      - name: log_price
        data_type: double
        description: Share price as traded (log)
        config: {meta: {category: Price and volume}}
      - name: log_market_value
        data_type: double
        description: Market value (log)
        config: {meta: {category: Price and volume}}
      - name: earnings_yield
        data_type: double
        description: Twelve months' profit over market value
        config: {meta: {category: Price and volume}}
      - name: book_to_price
        data_type: double
        description: Book to price
        config: {meta: {category: Price and volume}}
      - name: sales_to_price
        data_type: double
        description: Nine months' revenue over market value
        config: {meta: {category: Price and volume}}
      - name: cash_yield
        data_type: double
        description: Cash dividends of the last year over the price
        config: {meta: {category: Price and volume}}
      - name: return_20d
        data_type: double
        description: 20-day return
        config: {meta: {category: Price and volume}}
      - name: volatility_20d
        data_type: double
        description: Daily volatility over 20 days
        config: {meta: {category: Price and volume}}
      - name: turnover_20d
        data_type: double
        description: Daily traded value over market value, 20 days
        config: {meta: {category: Price and volume}}
      - name: return_60d
        data_type: double
        description: 60-day return
        config: {meta: {category: Price and volume}}
      - name: volatility_60d
        data_type: double
        description: Daily volatility over 60 days
        config: {meta: {category: Price and volume}}
      - name: turnover_60d
        data_type: double
        description: Daily traded value over market value, 60 days
        config: {meta: {category: Price and volume}}
      - name: return_120d
        data_type: double
        description: 120-day return
        config: {meta: {category: Price and volume}}
      - name: volatility_120d
        data_type: double
        description: Daily volatility over 120 days
        config: {meta: {category: Price and volume}}
      - name: turnover_120d
        data_type: double
        description: Daily traded value over market value, 120 days
        config: {meta: {category: Price and volume}}
      - name: return_240d
        data_type: double
        description: 240-day return
        config: {meta: {category: Price and volume}}
      - name: volatility_240d
        data_type: double
        description: Daily volatility over 240 days
        config: {meta: {category: Price and volume}}
      - name: turnover_240d
        data_type: double
        description: Daily traded value over market value, 240 days
        config: {meta: {category: Price and volume}}
      - name: best_day_60d
        data_type: double
        description: Best daily return in 60 days
        config: {meta: {category: Price and volume}}
      - name: worst_day_60d
        data_type: double
        description: Worst daily return in 60 days
        config: {meta: {category: Price and volume}}
      - name: up_day_share
        data_type: double
        description: Share of days with a rise
        config: {meta: {category: Price and volume}}
      - name: traded_share
        data_type: double
        description: Share of the last 240 days traded
        config: {meta: {category: Price and volume}}
      - name: log_illiquidity
        data_type: double
        description: Price move per yuan traded (log)
        config: {meta: {category: Price and volume}}
      - name: industry_event_rate
        data_type: double
        description: Share of industry peers with a high plan last year
        config: {meta: {category: Industry and board}}
      - name: board_event_rate
        data_type: double
        description: Share of the board's firms with a high plan last year
        config: {meta: {category: Industry and board}}
      - name: is_growth_board
        data_type: double
        description: Listed on ChiNext or STAR
        config: {meta: {category: Industry and board}}
      - name: is_sme_board
        data_type: double
        description: Listed on the SME board
        config: {meta: {category: Industry and board}}
      - name: is_shanghai
        data_type: double
        description: Listed in Shanghai
        config: {meta: {category: Industry and board}}
      - name: years_listed
        data_type: double
        description: Years since listing
        config: {meta: {category: Industry and board}}
      - name: stock_ratio_1y
        data_type: double
        description: New shares per share in last year's plan
        config: {meta: {category: Plan history}}
      - name: stock_ratio_2y
        data_type: double
        description: New shares per share in the plan two years ago
        config: {meta: {category: Plan history}}
      - name: stock_ratio_3y
        data_type: double
        description: New shares per share in the plan three years ago
        config: {meta: {category: Plan history}}
      - name: interim_stock_ratio
        data_type: double
        description: New shares per share in this year's interim plan
        config: {meta: {category: Plan history}}
      - name: last_stock_ratio
        data_type: double
        description: New shares per share in the last stock dividend
        config: {meta: {category: Plan history}}
      - name: high_plan_count
        data_type: double
        description: High plans so far
        config: {meta: {category: Plan history}}
      - name: high_plan_count_5y
        data_type: double
        description: High plans in five years
        config: {meta: {category: Plan history}}
      - name: stock_plan_count_5y
        data_type: double
        description: Stock dividends in five years
        config: {meta: {category: Plan history}}
      - name: high_plan_rate
        data_type: double
        description: High plans per year listed
        config: {meta: {category: Plan history}}
      - name: log_share_expansion
        data_type: double
        description: Growth in shares from all stock dividends (log)
        config: {meta: {category: Plan history}}
      - name: years_since_stock_plan
        data_type: double
        description: Years since the last stock dividend, or since listing
        config: {meta: {category: Plan history}}
      - name: cash_plan_count_3y
        data_type: double
        description: Cash dividends in three years
        config: {meta: {category: Plan history}}
      - name: price_over_last_plan
        data_type: double
        description: Price rank over that at the last high plan
        config: {meta: {category: Plan history}}
      - name: price_over_dearest_pass
        data_type: double
        description: Price rank over the highest at which there was no high plan
        config: {meta: {category: Plan history}}
      - name: passes_while_dear
        data_type: double
        description: Years without a high plan although the stock was dear
        config: {meta: {category: Plan history}}
      - name: eps_after_issue
        data_type: double
        description: Profit per share after a plan at the threshold
        config: {meta: {category: Exchange conditions}}
      - name: profit_cagr_2y
        data_type: double
        description: Two-year compound profit growth
        config: {meta: {category: Exchange conditions}}
      - name: is_barred
        data_type: double
        description: A loss, a halved profit or EPS under 0.2 after the issue
        config: {meta: {category: Exchange conditions}}
      - name: meets_growth_condition
        data_type: double
        description: Profit rose twice, faster than the threshold ratio
        config: {meta: {category: Exchange conditions}}
      - name: meets_eps_condition
        data_type: double
        description: Profit rose twice, with EPS of at least 1 for three years
        config: {meta: {category: Exchange conditions}}
      - name: meets_equity_condition
        data_type: double
        description: Equity grew by the threshold ratio this year
        config: {meta: {category: Exchange conditions}}
      - name: is_under_board_limit
        data_type: double
        description: The threshold is below what the exchange calls high on this board
        config: {meta: {category: Exchange conditions}}
