models:
  - name: cn_habits
    description: >-
      One row per firm-year, comparing its price rank with those at which it did and did not declare
      a high plan.

unit_tests:
  - name: habits_use_only_disclosed_labels
    description: >-
      The label of 2018 is disclosed a day too late for 2019, and a first year has no habit.
    model: cn_habits
    given:
      - input: ref('cn_candidates')
        format: csv
        rows: |
          year,code,decision_date,price
          2017,A,2017-11-01,9
          2017,B,2017-11-01,1
          2018,A,2018-11-01,9
          2019,A,2019-11-01,9
      - input: ref('cn_labels')
        format: csv
        rows: |
          year,code,label,label_known_on
          2017,A,0,2018-11-01
          2018,A,1,2019-11-02
    expect:
      format: csv
      rows: |
        year,code,price_over_last_plan,price_over_dearest_pass,passes_while_dear
        2017,A,,,
        2017,B,,,
        2018,A,,-0.25,1
        2019,A,,-0.25,1
