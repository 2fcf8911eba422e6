models:
  - name: jp_labels
    description: One row per firm-year whose next dividend is disclosed and comparable.

unit_tests:
  - name: labels_wait_for_a_comparable_disclosure
    description: >-
      B's correction comes too late to count, C's year is short, and D has disclosed nothing.
    model: jp_labels
    given:
      - input: ref('jp_candidates')
        format: csv
        rows: |
          market,year,code,last_base_dps,is_full_year
          jp,2021,A,0,true
          jp,2021,B,10,true
          jp,2021,C,10,true
          jp,2021,D,10,true
      - input: ref('actual_dividends')
        format: csv
        rows: |
          market,code,fiscal_year_start,fiscal_year_end,disclosed_on,version,base_dps
          jp,A,2021-04-01,2022-03-31,2022-05-12,1,0
          jp,A,2021-04-01,2022-03-31,2022-05-31,2,5
          jp,B,2021-04-01,2022-03-31,2022-05-12,1,10
          jp,B,2021-04-01,2022-03-31,2022-06-01,2,12
          jp,C,2021-07-01,2022-03-31,2022-05-12,1,12
      - input: ref('stg_settings')
        format: csv
        rows: |
          known_until,jp_decision_day,cn_threshold
          9999-12-31,05-31,0.5
    expect:
      format: csv
      rows: |
        code,label,outcome,label_known_on
        A,1,increase,2022-05-31
        B,0,no_change,2022-05-12
