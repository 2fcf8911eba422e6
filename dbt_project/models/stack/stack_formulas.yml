models:
  - name: stack_formulas
    description: One row per bred feature. With subset 1 they make subset 2.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, search_year, feature]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: search_year
        data_type: integer
        description: >-
          The search's year: it trains up to two years before, and validates on the year before.
      - name: feature
        data_type: varchar
        description: The bred feature's name.
      - name: formula
        data_type: varchar
        description: Its formula, over the scaled features.
      - name: correlation
        data_type: double
        description: Its absolute correlation with the training labels.
