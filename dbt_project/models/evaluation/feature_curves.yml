models:
  - name: feature_curves
    description: >-
      Observed against predicted rates for the main model, in 80 equal bins between each feature's
      1st and 99th percentiles, all years pooled. The feature (probability) is the model's own
      output.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, feature, bin]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: feature
        data_type: varchar
        description: "{{ doc('feature') }}"
      - name: bin
        data_type: integer
        description: The bin's number, from 1 to 80.
      - name: firms
        data_type: integer
        description: The number of firms.
      - name: mean_value
        data_type: double
        description: The feature's mean in the bin.
      - name: event_rate
        data_type: double
        description: The share of labelled firms with the event.
      - name: mean_probability
        data_type: double
        description: Mean predicted probability.
