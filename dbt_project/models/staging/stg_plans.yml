models:
  - name: stg_plans
    description: >-
      One row per stage of a dividend plan; place_in_day 1 is what the board said that day.

unit_tests:
  - name: the_proposal_leads_its_day
    description: >-
      Stages that share a date are ordered by stage, whatever their ratios.
    model: stg_plans
    given:
      - input: source('inputs', 'plans')
        format: csv
        rows: |
          code,period_end,announced_on,stage,stock_ratio
          A,2018-12-31,2019-03-01,implemented,0.6
          A,2018-12-31,2019-03-01,proposed,0.5
      - input: ref('stg_settings')
        format: csv
        rows: |
          known_until,jp_decision_day,cn_threshold
          9999-12-31,05-31,0.5
    expect:
      format: csv
      rows: |
        stage,place_in_day,cash_per_share
        proposed,1,0
        implemented,2,0
