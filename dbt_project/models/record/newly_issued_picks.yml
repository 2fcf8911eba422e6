models:
  - name: newly_issued_picks
    description: The picks that this build puts on record.

unit_tests:
  - name: only_timely_real_picks_are_live
    description: >-
      Built seven days after one decision and eight after another; 2019 is on record already.
    model: newly_issued_picks
    given:
      - input: ref('issue_requests')
        format: csv
        rows: |
          study,year,is_preview
          s,2019,false
          s,2020,false
          s,2021,false
          s,2022,true
      - input: ref('studies')
        format: csv
        rows: |
          study,signal_model
          s,m
      - input: ref('predictions')
        format: csv
        rows: |
          study,model,year,code
          s,m,2019,A
          s,m,2020,A
          s,m,2021,A
          s,m,2022,A
      - input: ref('study_panel')
        format: csv
        rows: |
          study,year,code,decision_date
          s,2019,A,2019-05-31
          s,2020,A,2021-05-30
          s,2021,A,2021-05-31
          s,2022,A,2022-05-31
      - input: ref('warehouse_info')
        format: csv
        rows: |
          is_simulated,built_at
          false,2021-06-07 12:00:00
      - input: source('inputs', 'issued_picks')
        format: csv
        rows: |
          study,year,is_preview
          s,2019,false
          s,2021,true
      - input: ref('loads')
        rows: []
    expect:
      format: csv
      rows: |
        year,kind
        2020,backfilled
        2021,live
        2022,preview
