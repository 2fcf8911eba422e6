models:
  - name: hyperparameters
    description: One row per hyperparameter chosen for a model and year.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, year, parameter]}}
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
      - name: parameter
        data_type: varchar
        description: The hyperparameter.
      - name: value
        data_type: varchar
        description: Its chosen value.
      - name: validation_auc
        data_type: double
        description: AUC on the data that made the choice.
