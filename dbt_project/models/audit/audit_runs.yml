models:
  - name: audit_runs
    description: One row per study and test of the last `payoutlab audit`.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, test]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: test
        data_type: varchar
        description: cut-off rebuild or shuffled labels.
      - name: has_passed
        data_type: boolean
        description: Whether no leak was found.
      - name: detail
        data_type: varchar
        description: What was measured.
      - name: audited_at
        data_type: timestamp
        description: When the audit ran, in UTC.
      - name: is_current
        data_type: boolean
        description: Whether the same files are still loaded.
