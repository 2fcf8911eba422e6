models:
  - name: issued_picks
    description: >-
      One row per firm and issue of picks, as they were issued. Superseded issues stay: keep the
      rows with is_standing for one list a decision.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, year, decision_number, issued_at, code]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: decision_number
        data_type: integer
        description: The decision's place among the study's in that year.
      - name: kind
        data_type: varchar
        description: live (within 7 days of the decision date), backfilled, preview or simulated.
      - name: is_preview
        data_type: boolean
        description: Whether the decision date was still to come.
      - name: issued_at
        data_type: timestamp
        description: When the picks were issued, in UTC.
      - name: decision_date
        data_type: date
        description: "{{ doc('decision_date') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: name
        data_type: varchar
        description: "{{ doc('name') }}"
      - name: probability
        data_type: double
        description: The predicted probability of the event.
      - name: rank
        data_type: integer
        description: 1 is the likeliest firm; equal probabilities share a rank.
      - name: is_flagged
        data_type: boolean
        description: >-
          Whether the model calls the event: above 0.5 for the Japanese paper's models, else by a
          rule for the best F1.
      - name: input_fingerprint
        data_type: varchar
        description: A hash of the loaded files.
      - name: loads
        data_type: varchar[]
        description: >-
          The files that were loaded, with their load numbers; 7.2 is load 7 read again. Past 200
          loads, only the issue's first pick lists them.
      - name: settings
        data_type: varchar
        description: The settings, as JSON.
      - name: payoutlab_version
        data_type: varchar
        description: The version that built it.
      - name: issue_number
        data_type: integer
        description: Its place among the decision's issues; null for a preview.
      - name: supersede_reason
        data_type: varchar
        description: Why it superseded the issue before it; null for a first issue.
      - name: is_standing
        data_type: boolean
        description: Whether it is the decision's latest issue. A preview never stands.

unit_tests:
  - name: the_latest_issue_of_each_decision_stands
    model: issued_picks
    given:
      - input: ref('newly_issued_picks')
        rows: [{study: s, year: 2020, decision_number: 1, issue_number: 2, code: A}]
      - input: source('inputs', 'issued_picks')
        rows:
          - {study: s, year: 2020, decision_number: 1, issue_number: 1, code: B}
          - {study: s, year: 2020, decision_number: 2, issue_number: 1, code: C}
          - {study: s, year: 2020, decision_number: 3, issue_number: null, code: D}
    expect:
      rows:
        - {code: A, is_standing: true}
        - {code: B, is_standing: false}
        - {code: C, is_standing: true}
        - {code: D, is_standing: false}
