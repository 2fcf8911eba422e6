models:
  - name: strategy_comparisons
    description: >-
      One row per pair of a study's spreads: a block bootstrap of the gap in their Sharpe ratios.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, weighting, strategy, model, other_strategy, other_model]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: weighting
        data_type: varchar
        description: "{{ doc('weighting') }}"
      - name: strategy
        data_type: varchar
        description: "{{ doc('strategy') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: other_strategy
        data_type: varchar
        description: The strategy compared with.
      - name: other_model
        data_type: varchar
        description: The model compared with.
      - name: months
        data_type: integer
        description: The number of months.
      - name: difference
        data_type: double
        description: The first spread's annualised Sharpe ratio less the other's.
      - name: lower_95
        data_type: double
        description: The lower end of the difference's 95% interval.
      - name: upper_95
        data_type: double
        description: The upper end of the difference's 95% interval.
      - name: p_value
        data_type: double
        description: The two-sided p-value.
      - name: adjusted_p_value
        data_type: double
        description: The p-value after Holm's correction for all the pairs compared.
