models:
  - name: exclusions
    description: One row per firm left out of a year's panel, with the first rule that it fails.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, year, code]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: name
        data_type: varchar
        description: "{{ doc('name') }}"
      - name: reason
        data_type: varchar
        description: The first rule of the universe that the firm fails.
