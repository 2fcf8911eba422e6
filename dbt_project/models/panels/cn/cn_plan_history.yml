models:
  - name: cn_plan_history
    description: One row per firm-year, with the features drawn from plans announced by then.

unit_tests:
  - name: history_ends_at_the_decision_date
    description: >-
      A firm whose first plan comes later looks like one with none.
    model: cn_plan_history
    given:
      - input: ref('cn_candidates')
        format: csv
        rows: |
          market,year,code,decision_date
          cn,2019,A,2019-11-01
          cn,2019,B,2019-11-01
      - input: ref('stg_plans')
        format: csv
        rows: |
          market,code,period_end,announced_on,stock_ratio,cash_per_share,place_in_day
          cn,A,2018-12-31,2019-03-01,0.5,0.25,1
          cn,A,2018-12-31,2019-03-01,0.5,0.25,2
          cn,A,2019-06-30,2019-11-01,0.25,0,1
          cn,B,2019-06-30,2019-11-02,1,0,1
      - input: ref('stg_settings')
        format: csv
        rows: |
          known_until,jp_decision_day,cn_threshold
          9999-12-31,05-31,0.5
      - input: ref('split_histories')
        rows: []
    expect:
      format: csv
      rows: |
        code,stock_ratio_1y,interim_stock_ratio,high_plan_count,trailing_base_cash
        A,0.5,0.25,1,0.25
        B,0,0,0,0
