models:
  - name: jp_dividend_years
    description: >-
      One row per firm, decision date and past fiscal year, with the dividend known then, its change
      and its surprise.

unit_tests:
  - name: histories_join_by_fiscal_year
    description: >-
      A gap is unknown, rounding noise is no change, and a surprise is against the forecast of a
      year before.
    model: jp_dividend_years
    given:
      - input: ref('decision_dates')
        format: csv
        rows: |
          market,year,decision_date
          jp,2022,2022-05-31
      - input: ref('actual_dividends')
        format: csv
        rows: |
          market,code,fiscal_year_start,fiscal_year_end,disclosed_on,version,base_dps
          jp,A,2017-04-01,2018-03-31,2018-05-12,1,10
          jp,A,2019-04-01,2020-03-31,2020-05-12,1,33.3
          jp,A,2020-04-01,2021-03-31,2021-05-12,1,33.33
          jp,A,2021-04-01,2022-03-31,2022-05-31,1,40
          jp,A,2021-04-01,2022-03-31,2022-06-01,2,20
      - input: ref('forecast_dividends')
        format: csv
        rows: |
          market,code,fiscal_year_end,is_at_decision,base_dps
          jp,A,2021-03-31,true,35
          jp,A,2022-03-31,true,35
          jp,A,2022-03-31,false,40
    expect:
      format: csv
      rows: |
        years_back,change,surprise
        5,,
        3,,
        2,0,-1
        1,1,1
