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

unit_tests:
  - name: a_users_feature_has_a_curve_and_a_flag_is_not_trimmed
    description: The curve follows the study's main model.
    model: feature_curves
    overrides:
      macros: {feature_columns: 'roe as "user: flag",'}
    given:
      - input: ref('study_designs')
        format: csv
        rows: |
          study,main_model
          s,m
      - input: ref('predictions')
        format: csv
        rows: |
          study,model,decision_date,code,probability,label
          s,m,2020-05-31,A,0.25,0
          s,m,2020-05-31,B,0.75,1
          s,other,2020-05-31,B,0.5,1
      - input: ref('study_panel')
        format: csv
        rows: |
          study,decision_date,code,roe
          s,2020-05-31,A,0
          s,2020-05-31,B,1
    expect:
      format: csv
      rows: |
        feature,bin,event_rate,mean_probability
        user: flag,1,0,0.25
        user: flag,80,1,0.75
        (probability),1,0,0.25
        (probability),80,1,0.75
