models:
  - name: statement_features
    description: >-
      One row per decision, with ratios from the firm's latest statement, on its own fiscal
      calendar.
    config:
      meta: {category: Statements}
    columns:
      - name: eps
        description: Year-to-date profit per share
        config: {meta: {is_level: true}}
      - name: eps_ttm
        description: Twelve months' profit per share
        config: {meta: {is_level: true}}
      - name: eps_last_year
        description: Last year's profit per share
        config: {meta: {is_level: true}}
      - name: recurring_eps
        description: Recurring profit per share
        config: {meta: {is_level: true}}
      - name: book_per_share
        description: Equity per share
        config: {meta: {is_level: true}}
      - name: capital_reserve_per_share
        description: Capital reserve per share
        config: {meta: {is_level: true}}
      - name: surplus_reserve_per_share
        description: Surplus reserve per share
        config: {meta: {is_level: true}}
      - name: retained_per_share
        description: Undistributed profit per share
        config: {meta: {is_level: true}}
      - name: reserves_per_share
        description: Capital reserve and undistributed profit per share
        config: {meta: {is_level: true}}
      - name: reserve_per_share_change
        description: A year's change in capital reserve per share
        config: {meta: {is_level: true}}
      - name: revenue_per_share
        description: Revenue per share
        config: {meta: {is_level: true}}
      - name: operating_profit_per_share
        description: Operating profit per share
        config: {meta: {is_level: true}}
      - name: cash_per_share
        description: Cash per share
        config: {meta: {is_level: true}}
      - name: assets_per_share
        description: Assets per share
        config: {meta: {is_level: true}}
      - name: roe
        description: Return on equity
      - name: roe_ttm
        description: Twelve months' return on equity
      - name: roe_last_year
        description: Last year's return on equity
      - name: recurring_roe
        description: Recurring profit over equity
      - name: roa
        description: Profit over assets
      - name: return_on_capital
        description: EBIT over equity plus debt
      - name: gross_margin
        description: Gross margin
      - name: operating_margin
        description: Operating margin
      - name: selling_expense_ratio
        description: Selling expense over revenue
      - name: admin_expense_ratio
        description: Administrative expense over revenue
      - name: finance_expense_ratio
        description: Finance expense over revenue
      - name: research_ratio
        description: Research expense over revenue
      - name: profit_to_costs
        description: Pre-tax profit over total costs
      - name: current_ratio
        description: Current ratio
      - name: quick_ratio
        description: Quick ratio
      - name: cash_ratio
        description: Cash over current liabilities
      - name: liabilities_to_equity
        description: Liabilities over equity
      - name: net_debt_to_equity
        description: Debt less cash, over equity
      - name: ebit_to_liabilities
        description: EBIT over liabilities
      - name: working_capital_to_assets
        description: Working capital over assets
      - name: revenue_growth
        description: Revenue growth
      - name: profit_growth
        description: Profit growth
      - name: operating_profit_growth
        description: Year-to-date operating profit growth
      - name: recurring_profit_growth
        description: Year-to-date recurring profit growth
      - name: third_quarter_roe
        description: The latest quarter's profit over equity
      - name: revenue_growth_last_year
        description: Last year's revenue growth
      - name: profit_growth_last_year
        description: Last year's profit growth
      - name: asset_growth
        description: Asset growth this year
      - name: equity_growth
        description: Equity growth over the fiscal year so far
      - name: equity_growth_2y
        description: Equity growth since the year before last
      - name: share_growth
        description: Growth in shares this year
        config: {meta: {is_level: true}}
      - name: share_growth_3y
        description: Growth in shares over three years
        config: {meta: {is_level: true}}
      - name: capital_raised
        description: Capital raised this year over equity
      - name: capital_raised_last_year
        description: Capital raised last year over equity
      - name: asset_turnover
        description: Revenue over assets
      - name: current_asset_turnover
        description: Revenue over current assets
      - name: fixed_asset_turnover
        description: Revenue over plant
      - name: receivables_to_revenue
        description: Receivables over revenue
      - name: inventory_to_costs
        description: Inventory over cost of sales
      - name: payables_to_costs
        description: Payables over cost of sales
      - name: operating_cash_to_revenue
        description: Operating cash flow over revenue
      - name: operating_cash_per_share
        description: Operating cash flow per share
        config: {meta: {is_level: true}}
      - name: financing_cash_to_assets
        description: Financing cash flow over assets
      - name: cash_change_to_assets
        description: This year's change in cash over assets
      - name: cash_change_per_share
        description: This year's change in cash per share
        config: {meta: {is_level: true}}
      - name: accruals_to_assets
        description: This year's change in non-cash working capital over assets
      - name: borrowing_to_assets
        description: This year's new debt over assets
      - name: investment_to_assets
        description: This year's growth in long-term assets over assets
      - name: liabilities_to_assets
        description: Liabilities over assets
      - name: debt_to_assets
        description: Interest-bearing debt over assets
      - name: current_asset_share
        description: Current share of assets
      - name: current_liability_share
        description: Current share of liabilities
      - name: plant_to_assets
        description: Plant over assets
      - name: intangibles_to_assets
        description: Intangibles over assets
      - name: goodwill_to_assets
        description: Goodwill over assets
      - name: capital_reserve_to_equity
        description: Capital reserve over equity
      - name: retained_to_equity
        description: Undistributed profit over equity
      - name: minority_to_equity
        description: Minority interests over equity
      - name: recurring_share
        description: Recurring share of profit
      - name: investment_income_share
        description: Investment income over pre-tax profit
      - name: non_operating_share
        description: Non-operating share of pre-tax profit
      - name: tax_rate
        description: Effective tax rate
      - name: advances_to_revenue
        description: Customers' advances over revenue
      - name: net_margin
        description: Net margin
      - name: equity_multiplier
        description: Assets over equity
      - name: ebit_margin
        description: EBIT over revenue
      - name: interest_burden
        description: Pre-tax profit over EBIT
      - name: parent_profit_share
        description: Parent's share of profit
      - name: log_revenue
        description: Revenue (log)
      - name: log_net_profit
        description: Net profit (log)
      - name: log_operating_profit
        description: Operating profit (log)
      - name: log_cost_of_sales
        description: Cost of sales (log)
      - name: log_selling_expense
        description: Selling expense (log)
      - name: log_admin_expense
        description: Admin expense (log)
      - name: log_finance_expense
        description: Finance expense (log)
      - name: log_income_tax
        description: Income tax (log)
      - name: log_shares
        description: Number of shares (log)
        config: {meta: {is_level: true}}
      - name: log_total_assets
        description: Total assets (log)
      - name: log_equity
        description: Equity (log)
      - name: log_total_liabilities
        description: Total liabilities (log)
      - name: log_cash
        description: Cash (log)
      - name: log_receivables
        description: Receivables (log)
      - name: log_inventory
        description: Inventory (log)
      - name: log_property_plant
        description: Property and plant (log)
      - name: log_capital_reserve
        description: Capital reserve (log)
      - name: log_surplus_reserve
        description: Surplus reserve (log)
      - name: log_retained_earnings
        description: Retained earnings (log)
      - name: log_payables
        description: Payables (log)
      - name: log_wages_payable
        description: Wages payable (log)
      - name: earnings_yield
        description: Twelve months' profit over market value
      - name: book_to_price
        description: Book to price
      - name: sales_to_price
        description: Year-to-date revenue over market value
      - name: eps_after_issue
        description: Profit per share after a plan at the threshold
        config: {meta: {is_level: true}}
      - name: profit_cagr_2y
        description: Two-year compound profit growth
      - name: is_barred
        description: A loss, a halved profit or EPS under 0.2 after the issue
        config: {meta: {is_level: true}}
      - name: meets_growth_condition
        description: Profit rose twice, faster than the threshold ratio
      - name: meets_eps_condition
        description: Profit rose twice, with EPS of at least 1 for three years
        config: {meta: {is_level: true}}
      - name: meets_equity_condition
        description: Equity grew by the threshold ratio this year
      - name: price_to_book
        description: Price to book
      - name: cash_flow_yield
        description: Operating cash flow over market value
      - name: ordinary_margin
        description: Ordinary profit over revenue
      - name: is_loss_making
        description: Made a net loss
      - name: roe_change
        description: Change in net profit over equity
      - name: equity_ratio
        description: Equity over assets
      - name: fixed_to_long_term_capital
        description: Fixed assets over long-term capital
      - name: debt_to_capital
        description: Interest-bearing debt over debt plus equity
      - name: cash_to_assets
        description: Cash over assets
      - name: retained_to_assets
        description: Retained earnings over assets
      - name: profit_ttm
        description: Twelve months' profit
      - name: has_two_rises
        description: Profit rose two years running

unit_tests:
  - name: periods_follow_the_firms_own_fiscal_year
    description: >-
      A has filed nine months to September, and B six to February of a year that ends in August.
      Per-share figures use their own period, and negative equity gives no return on equity.
    model: statement_features
    given:
      - input: ref('decided_firms')
        format: csv
        rows: |
          market,decision_date,code,statement_period_end
          cn,2019-11-01,A,2019-09-30
          cn,2019-11-01,B,2019-02-28
      - input: ref('market_conventions')
        format: csv
        rows: |
          market,headline_profit
          cn,net_profit
      - input: ref('known_statements')
        format: csv
        rows: |
          market,decision_date,code,period_end,fiscal_year_end,net_profit,shares,equity
          cn,2019-11-01,A,2019-09-30,2019-12-31,100,200,-1
          cn,2019-11-01,A,2018-12-31,2018-12-31,150,100,300
          cn,2019-11-01,A,2018-09-30,2018-12-31,50,100,
          cn,2019-11-01,B,2019-02-28,2019-08-31,25,100,100
          cn,2019-11-01,B,2018-08-31,2018-08-31,10,100,80
    expect:
      format: csv
      rows: |
        code,eps,eps_ttm,eps_last_year,roe,roe_last_year
        A,0.5,1,1.5,,0.5
        B,0.25,0.5,0.1,0.25,0.125

  - name: a_blank_line_is_nil_only_where_the_source_gives_it
    description: >-
      A gives its goodwill, so B's blank is nil. C has filed no balance sheet, and nobody's debt is
      on file.
    model: statement_features
    given:
      - input: ref('decided_firms')
        format: csv
        rows: |
          market,decision_date,code,statement_period_end
          cn,2019-11-01,A,2019-09-30
          cn,2019-11-01,B,2019-09-30
          cn,2019-11-01,C,2019-09-30
      - input: ref('market_conventions')
        format: csv
        rows: |
          market
          cn
      - input: ref('known_statements')
        format: csv
        rows: |
          market,decision_date,code,period_end,total_assets,goodwill
          cn,2019-11-01,A,2019-09-30,100,25
          cn,2019-11-01,B,2019-09-30,100,
          cn,2019-11-01,C,2019-09-30,,
    expect:
      format: csv
      rows: |
        code,goodwill_to_assets,debt_to_assets
        A,0.25,
        B,0,
        C,,
