models:
  - name: feature_importance
    description: One row per model, year and feature.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, year, feature]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: feature
        data_type: varchar
        description: "{{ doc('feature') }}"
      - name: splits
        data_type: integer
        description: Tree splits on the feature.
      - name: split_share
        data_type: double
        description: Its share of all splits.
      - name: gain_share
        data_type: double
        description: Its share of the loss that the splits removed.
      - name: mean_absolute_shap
        data_type: double
        description: Its mean absolute contribution to the log-odds.
