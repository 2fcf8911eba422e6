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
