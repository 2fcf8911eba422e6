models:
  - name: portfolio_turnover
    description: >-
      One row per portfolio and year, with the value traded per unit of notional in each leg.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, strategy, leg, weighting, year]}}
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
      - name: weighting
        data_type: varchar
        description: "{{ doc('weighting') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: formation_turnover
        data_type: double
        description: >-
          Traded at entry, from last year's drifted weights: 1 a leg, so 2 for a spread, in the
          first year.
      - name: holding_turnover
        data_type: double
        description: >-
          Traded later: monthly rebalancing, and the final sale where nothing is held all year.
      - name: turnover
        data_type: double
        description: The sum of both.
