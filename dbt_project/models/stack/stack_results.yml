models:
  - name: stack_results
    description: >-
      The Chinese paper's Table 6 for every year: the logistic baseline, the five bases and the
      stack.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, year, model]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: learner
        data_type: varchar
        description: A base's learner.
      - name: subset
        data_type: integer
        description: 1 is the voted features; 2 adds the formulas.
      - name: first_training_year
        data_type: integer
        description: The window's first year.
      - name: last_training_year
        data_type: integer
        description: The window's last year.
      - name: is_adapted
        data_type: boolean
        description: Whether the chosen features helped, and so were kept.
      - name: auc
        data_type: double
        description: Area under the ROC curve.
      - name: f1
        data_type: double
        description: The harmonic mean of precision and recall.
      - name: unscored_reason
        data_type: varchar
        description: Why the metrics are null; null if they are not.
