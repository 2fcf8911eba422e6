models:
  - name: stack_samplers
    description: >-
      One row per yearly search and way of resampling, judged with LightGBM on subset 1. The stack
      uses instance_hardness.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, search_year, sampler]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: search_year
        data_type: integer
        description: >-
          The search's year: it trains up to two years before, and validates on the year before.
      - name: sampler
        data_type: varchar
        description: The way of resampling the training rows.
      - name: training_rows
        data_type: integer
        description: Rows after resampling.
      - name: validation_auc
        data_type: double
        description: AUC on the data that made the choice.
