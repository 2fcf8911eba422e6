models:
  - name: model_summary
    description: One row per model, with the mean of its yearly metrics.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: first_year
        data_type: integer
        description: The first year scored.
      - name: last_year
        data_type: integer
        description: The last year scored.
      - name: years
        data_type: integer
        description: The number of years.
      - name: auc
        data_type: double
        description: Area under the ROC curve.
      - name: average_precision
        data_type: double
        description: Area under the precision-recall curve.
      - name: accuracy
        data_type: double
        description: The share of firms whose flag was right.
      - name: precision
        data_type: double
        description: The share of flagged firms with the event.
      - name: recall
        data_type: double
        description: The share of events that were flagged.
      - name: f1
        data_type: double
        description: The harmonic mean of precision and recall.
      - name: brier_score
        data_type: double
        description: Mean squared error of the probability.
      - name: calibration_error
        data_type: double
        description: Mean gap between predicted and observed rates over ten equal groups.
