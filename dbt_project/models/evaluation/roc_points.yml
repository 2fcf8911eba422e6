models:
  - name: roc_points
    description: One row per model, year and point of its ROC curve.
    config:
      access: public
      contract: {enforced: true}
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
      - name: threshold
        data_type: double
        description: The lowest probability flagged at this point; null at the origin.
      - name: false_positive_rate
        data_type: double
        description: The share of non-events at or above the threshold.
      - name: true_positive_rate
        data_type: double
        description: The share of events at or above the threshold.
