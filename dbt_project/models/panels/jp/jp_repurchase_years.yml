models:
  - name: jp_repurchase_years
    description: >-
      One row per firm, decision date and twelve-month span that the repurchase data covers.

unit_tests:
  - name: repurchases_are_zero_only_where_covered
    description: >-
      The decision date belongs to the year that it ends; spans without any data are unknown.
    model: jp_repurchase_years
    given:
      - input: ref('decision_dates')
        format: csv
        rows: |
          market,year
          jp,2022
      - input: ref('trading_days')
        format: csv
        rows: |
          market,date
          jp,2022-06-30
      - input: ref('jp_candidates')
        format: csv
        rows: |
          year,code
          2022,A
          2022,B
      - input: ref('stg_repurchases')
        format: csv
        rows: |
          market,code,disclosed_on,repurchase_amount
          jp,A,2022-05-31,5
          jp,A,2022-06-01,7
      - input: ref('stg_settings')
        format: csv
        rows: |
          known_until,jp_decision_day,cn_threshold
          9999-12-31,05-31,0.5
    expect:
      format: csv
      rows: |
        code,years_back,repurchase_amount
        A,1,5
        B,1,0
