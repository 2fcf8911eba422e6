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
