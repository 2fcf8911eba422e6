models:
  - name: portfolio_composition
    description: One row per portfolio, year and industry or size tercile.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, strategy, leg, year, dimension, bucket]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: strategy
        data_type: varchar
        description: "{{ doc('strategy') }}"
      - name: leg
        data_type: varchar
        description: "{{ doc('leg') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: dimension
        data_type: varchar
        description: industry or size.
      - name: bucket
        data_type: varchar
        description: The industry, or small, medium or large.
      - name: weight
        data_type: double
        description: The weight at entry.
      - name: universe_weight
        data_type: double
        description: The bucket's share of the year's panel.
