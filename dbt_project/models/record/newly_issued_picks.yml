models:
  - name: newly_issued_picks
    description: The picks that this build puts on record.

unit_tests:
  - name: only_timely_real_picks_are_live
    description: >-
      Built seven days after one decision and eight after another; 2019 is on record already,
      although for another day.
    model: newly_issued_picks
    given:
      - input: ref('issue_requests')
        format: csv
        rows: |
          study,year,decision_number,decision_date,is_preview
          s,2019,1,2019-05-31,false
          s,2021,1,2021-05-30,false
          s,2021,2,2021-05-31,false
          s,2022,1,2022-05-31,true
      - input: ref('study_designs')
        format: csv
        rows: |
          study,signal_model
          s,m
      - input: ref('predictions')
        format: csv
        rows: |
          study,model,year,decision_date,code
          s,m,2019,2019-05-31,A
          s,m,2021,2021-05-30,A
          s,m,2021,2021-05-31,A
          s,m,2022,2022-05-31,A
      - input: ref('decisions')
        format: csv
        rows: |
          study,decision_date,code
          s,2019-05-31,A
          s,2021-05-30,A
          s,2021-05-31,A
          s,2022-05-31,A
      - input: ref('warehouse_info')
        format: csv
        rows: |
          is_simulated,built_at
          false,2021-06-07 12:00:00
      - input: source('inputs', 'issued_picks')
        format: csv
        rows: |
          study,year,decision_number,decision_date,is_preview,issue_number
          s,2019,1,2019-06-30,false,1
          s,2021,2,2021-05-31,true,
      - input: source('inputs', 'run')
        rows: [{issue_study: s}]
      - input: ref('load_labels')
        rows: []
    expect:
      format: csv
      rows: |
        decision_date,kind
        2021-05-30,backfilled
        2021-05-31,live
        2022-05-31,preview

  - name: a_reason_supersedes_only_what_is_on_record
    model: newly_issued_picks
    given:
      - input: ref('issue_requests')
        rows:
          - {study: s, year: 2019, decision_number: 1, decision_date: 2019-05-31, is_preview: false}
          - {study: s, year: 2020, decision_number: 1, decision_date: 2020-05-31, is_preview: false}
      - input: ref('study_designs')
        rows: [{study: s, signal_model: m}]
      - input: ref('predictions')
        rows:
          - {study: s, model: m, year: 2019, decision_date: 2019-05-31, code: A}
          - {study: s, model: m, year: 2020, decision_date: 2020-05-31, code: A}
      - input: ref('decisions')
        rows:
          - {study: s, decision_date: 2019-05-31, code: A}
          - {study: s, decision_date: 2020-05-31, code: A}
      - input: ref('warehouse_info')
        rows: [{is_simulated: false}]
      - input: source('inputs', 'issued_picks')
        rows:
          - {study: s, year: 2019, decision_number: 1, is_preview: false, issue_number: 1}
          - {study: s, year: 2019, decision_number: 1, is_preview: false, issue_number: 2}
      - input: source('inputs', 'run')
        rows: [{supersede_reason: wrong unit}]
      - input: ref('load_labels')
        rows: []
    expect:
      rows:
        - {year: 2019, issue_number: 3, supersede_reason: wrong unit}
        - {year: 2020, issue_number: 1, supersede_reason: null}
