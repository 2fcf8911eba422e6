models:
  - name: audit_findings
    description: One row per bias found in the inputs.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, finding, subject]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: finding
        data_type: varchar
        description: survivorship, restated or backdated.
      - name: subject
        data_type: varchar
        description: What it concerns.
      - name: is_handled
        data_type: boolean
        description: Whether the build keeps it out of the results.
      - name: detail
        data_type: varchar
        description: The evidence, and what follows from it.

unit_tests:
  - name: a_set_without_leavers_is_flagged
    description: A small sample proves nothing either way.
    model: audit_findings
    given:
      - input: ref('study_designs')
        format: csv
        rows: |
          study
          few
          survivors
          whole
      - input: ref('decisions')
        format: csv
        rows: |
          study
          few
          survivors
          whole
      - input: ref('survivorship')
        format: csv
        rows: |
          study,firm_years,exit_rate
          few,999,0
          survivors,1000,0.0005
          whole,1000,0.02
      - input: ref('daily_returns')
        rows: []
      - input: ref('split_histories')
        rows: []
      - input: source('inputs', 'statements')
        rows: []
      - input: ref('stg_statements')
        rows: []
      - input: ref('restatement_tests')
        rows: []
      - input: ref('study_panel')
        rows: []
      - input: ref('stg_listings')
        rows: []
      - input: ref('decided_firms')
        rows: []
    expect:
      format: csv
      rows: |
        study,finding
        survivors,survivorship
