models:
  - name: factor_alphas
    description: >-
      One row per portfolio and factor model with at least 18 months, before costs. Standard errors
      are Newey-West with 3 lags.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, strategy, leg, weighting, source, factor_model]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: strategy
        data_type: varchar
        description: "{{ doc('strategy') }}"
      - name: leg
        data_type: varchar
        description: "{{ doc('leg') }}"
      - name: weighting
        data_type: varchar
        description: "{{ doc('weighting') }}"
      - name: source
        data_type: varchar
        description: "{{ doc('source') }}"
      - name: factor_model
        data_type: varchar
        description: "{{ doc('factor_model') }}"
      - name: months
        data_type: integer
        description: The number of months.
      - name: alpha
        data_type: double
        description: The monthly intercept, as a decimal.
      - name: t_stat
        data_type: double
        description: The t-statistic.
      - name: p_value
        data_type: double
        description: The two-sided p-value.
      - name: r_squared
        data_type: double
        description: The regression's R-squared.
