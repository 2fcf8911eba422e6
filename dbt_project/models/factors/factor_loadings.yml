models:
  - name: factor_loadings
    description: One row per portfolio, factor model and factor.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, strategy, leg, weighting, source, factor_model, factor]}}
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
      - name: factor
        data_type: varchar
        description: The factor.
      - name: beta
        data_type: double
        description: The loading on it.
      - name: t_stat
        data_type: double
        description: The t-statistic.
      - name: p_value
        data_type: double
        description: The two-sided p-value.
