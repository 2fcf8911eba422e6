models:
  - name: portfolio_members
    description: One row per firm held in a portfolio for a year.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, strategy, leg, year, code]}}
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
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: weight
        data_type: double
        description: The weight at entry.

unit_tests:
  - name: unfilled_orders_leave_their_weight_to_the_rest
    description: >-
      B cannot be bought in 2020.
    model: portfolio_members
    given:
      - input: ref('portfolio_selections')
        format: csv
        rows: |
          study,year,code
          s,2020,A
          s,2020,B
          s,2020,C
          s,2021,B
      - input: ref('unfilled_orders')
        format: csv
        rows: |
          study,year,code
          s,2020,B
    expect:
      format: csv
      rows: |
        year,code,weight
        2020,A,0.5
        2020,C,0.5
        2021,B,1
