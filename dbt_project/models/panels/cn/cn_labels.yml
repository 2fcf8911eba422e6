models:
  - name: cn_labels
    description: One row per firm and fiscal year whose plan, or lack of one, is known.

unit_tests:
  - name: no_plan_is_known_only_for_covered_firms
    description: >-
      A sits at the threshold and is cut later, B has only an interim plan, C is absent, D's first
      row comes late, and E's plan comes after its silence was trained on.
    model: cn_labels
    given:
      - input: ref('stg_plans')
        format: csv
        rows: |
          market,code,period_end,announced_on,stock_ratio,place_in_day
          cn,A,2018-12-31,2019-03-01,0.5,1
          cn,A,2018-12-31,2019-03-01,0.49,2
          cn,B,2018-06-30,2018-08-01,1,1
          cn,D,2019-06-30,2019-12-01,0,1
          cn,E,2018-06-30,2018-08-01,0,1
          cn,E,2018-12-31,2019-11-01,1,1
      - input: ref('stg_statements')
        format: csv
        rows: |
          market,code,period_end,disclosed_on
          cn,A,2018-12-31,2019-04-01
          cn,B,2018-12-31,2019-04-01
          cn,C,2018-12-31,2019-04-01
          cn,D,2018-12-31,2019-04-01
          cn,E,2018-12-31,2019-04-01
      - input: ref('stg_settings')
        format: csv
        rows: |
          known_until,jp_decision_day,cn_threshold
          9999-12-31,05-31,0.5
    expect:
      format: csv
      rows: |
        code,label,label_known_on
        A,1,2019-03-01
        B,0,2019-04-01
        D,0,2019-12-01
        E,0,2019-04-01
  - name: the_threshold_is_a_setting
    description: >-
      At 0.4, a plan of four per ten is an event, although 4 / 10 is not exact in binary.
    model: cn_labels
    given:
      - input: ref('stg_settings')
        format: csv
        rows: |
          cn_threshold
          0.4
      - input: ref('stg_plans')
        format: csv
        rows: |
          market,code,period_end,announced_on,stock_ratio,place_in_day
          cn,A,2023-12-31,2024-03-01,0.39999999999,1
          cn,B,2023-12-31,2024-03-01,0.39,1
      - input: ref('stg_statements')
        rows: []
    expect:
      format: csv
      rows: |
        code,label,outcome
        A,1,high_stock_dividend
        B,0,small_stock_dividend
