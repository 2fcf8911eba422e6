models:
  - name: pick_reasons
    description: The eight largest contributions to each pick's probability.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, code, rank]}}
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
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: rank
        data_type: integer
        description: 1 is the largest contribution in either direction.
      - name: feature
        data_type: varchar
        description: "{{ doc('feature') }}"
      - name: definition
        data_type: varchar
        description: The feature in words.
      - name: feature_value
        data_type: float
        description: The firm's unscaled value.
      - name: standing
        data_type: varchar
        description: Where the value stands among that year's firms, in words.
      - name: contribution
        data_type: double
        description: What the feature adds to the log-odds.
      - name: baseline
        data_type: double
        description: The probability that the model starts from, before any feature.
      - name: total_contribution
        data_type: double
        description: What all of the firm's features add to the baseline's log-odds.

unit_tests:
  - name: reasons_are_ranked_by_size_and_put_in_words
    description: A gap reads as unknown, and a flag as yes or no.
    model: pick_reasons
    given:
      - input: ref('decisions')
        format: csv
        rows: |
          study,decision_date
          s,2021-05-31
      - input: ref('study_designs')
        format: csv
        rows: |
          study,signal_model
          s,m
      - input: ref('shap_values')
        format: csv
        rows: |
          study,model,decision_date,code,feature,feature_value,contribution
          s,m,2021-05-31,A,flag,1,0.1
          s,m,2021-05-31,A,size,9,-0.3
          s,m,2021-05-31,A,(baseline),,0
          s,m,2021-05-31,B,size,2,0.1
          s,m,2021-05-31,B,flag,,0.2
          s,m,2020-05-31,B,size,99,9
      - input: ref('feature_catalogue')
        rows: []
    expect:
      format: csv
      rows: |
        code,rank,feature,standing,baseline,total_contribution
        A,1,size,high,0.5,-0.2
        A,2,flag,yes,0.5,-0.2
        B,1,flag,unknown,,0.3
        B,2,size,low,,0.3
