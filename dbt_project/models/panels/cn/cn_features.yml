models:
  - name: cn_features
    description: One row per firm-year, with every feature of cn_panel.

unit_tests:
  - name: per_share_figures_use_their_own_period
    description: >-
      Negative equity gives no return on equity.
    model: cn_features
    given:
      - input: ref('cn_candidates')
        format: csv
        rows: |
          year,code,decision_date
          2019,A,2019-11-01
      - input: ref('cn_plan_history')
        format: csv
        rows: |
          year,code
          2019,A
      - input: ref('known_statements')
        format: csv
        rows: |
          market,year,code,period_end,net_profit,shares,equity
          cn,2019,A,2019-09-30,100,200,-1
          cn,2019,A,2018-12-31,150,100,300
          cn,2019,A,2018-09-30,50,100,
      - input: ref('stg_settings')
        format: csv
        rows: |
          known_until,jp_decision_day,cn_threshold
          9999-12-31,05-31,0.5
      - input: ref('cn_habits')
        rows: []
    expect:
      format: csv
      rows: |
        eps,eps_ttm,eps_last_year,roe,roe_last_year
        0.5,1,1.5,,0.5
