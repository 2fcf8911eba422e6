models:
  - name: portfolio_trades
    description: >-
      One row per portfolio, year and firm that is held before or after the yearly rebalance.

unit_tests:
  - name: trades_start_from_drifted_weights
    description: >-
      A grows to 0.75 of the notional and stays; B is replaced by C.
    model: portfolio_trades
    given:
      - input: ref('studies')
        format: csv
        rows: |
          study,market
          s,jp
      - input: ref('decision_dates')
        format: csv
        rows: |
          market,year,is_held_all_year
          jp,2020,true
          jp,2021,true
      - input: ref('portfolio_members')
        format: csv
        rows: |
          study,model,strategy,leg,year,code,weight
          s,m,x,top,2020,A,0.5
          s,m,x,top,2020,B,0.5
          s,m,x,top,2021,A,0.5
          s,m,x,top,2021,C,0.5
      - input: ref('holding_returns')
        format: csv
        rows: |
          market,year,code,total_return,opening_value,is_last_month
          jp,2020,A,0,1.5,true
          jp,2020,B,-0.5,1,true
    expect:
      format: csv
      rows: |
        weighting,year,code,trade
        buy_and_hold,2020,A,0.5
        buy_and_hold,2020,B,0.5
        buy_and_hold,2021,A,-0.25
        buy_and_hold,2021,B,-0.25
        buy_and_hold,2021,C,0.5
        equal_monthly,2020,A,0.5
        equal_monthly,2020,B,0.5
        equal_monthly,2021,A,0
        equal_monthly,2021,B,-0.25
        equal_monthly,2021,C,0.5
