models:
  - name: input_coverage
    description: One row per study, year and input that it uses.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, year, input]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: input
        data_type: varchar
        description: The input.
      - name: row_count
        data_type: bigint
        description: >-
          Its rows that became known in the year up to the decision date; for listings, ever.
