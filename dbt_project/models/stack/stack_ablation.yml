models:
  - name: stack_ablation
    description: One row per scored year and step of the stack, with the test AUC after that step.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, year, step]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: step_number
        data_type: integer
        description: The step's place in the order.
      - name: step
        data_type: varchar
        description: The step just added.
      - name: auc
        data_type: double
        description: Area under the ROC curve.
      - name: auc_gain
        data_type: double
        description: The change in AUC from the step before.
