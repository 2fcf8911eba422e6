models:
  - name: jp_features
    description: >-
      One row per firm-year, with the features drawn from forecasts, statements and prices.

unit_tests:
  - name: the_forecast_delta_uses_one_price
    description: >-
      Equal dividends give exactly zero, and no forecast gives null.
    model: jp_features
    given:
      - input: ref('jp_candidates')
        format: csv
        rows: |
          year,code,decision_date,base_price,last_base_dps
          2022,A,2022-05-31,64,2
          2022,B,2022-05-31,64,2
          2022,C,2022-05-31,64,2
      - input: ref('forecast_dividends')
        format: csv
        rows: |
          code,fiscal_year_end,is_at_decision,base_dps
          A,2023-03-31,true,4
          B,2023-03-31,true,2.001
          C,2022-03-31,true,4
      - input: ref('known_statements')
        rows: []
      - input: ref('stg_earnings_forecasts')
        rows: []
      - input: ref('decision_dates')
        rows: []
      - input: ref('stg_ownership')
        rows: []
    expect:
      format: csv
      rows: |
        code,forecast_yield_delta
        A,0.03125
        B,0
        C,
