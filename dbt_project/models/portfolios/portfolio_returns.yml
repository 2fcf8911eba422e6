models:
  - name: portfolio_returns
    description: >-
      One row per portfolio and month held, before costs. The first month of a year runs from the
      entry close.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, strategy, leg, weighting, month]}}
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
      - name: month
        data_type: date
        description: "{{ doc('month') }}"
      - name: total_return
        data_type: double
        description: The month's return with dividends, as a decimal.

unit_tests:
  - name: weights_reset_or_drift
    description: >-
      A doubles and then halves while B stands still: resetting gains, and holding ends where it
      began.
    model: portfolio_returns
    given:
      - input: ref('studies')
        format: csv
        rows: |
          study,market
          s,jp
      - input: ref('portfolio_members')
        format: csv
        rows: |
          study,leg,year,code
          s,top,2020,A
          s,top,2020,B
          s,bottom,2020,C
      - input: ref('holding_returns')
        format: csv
        rows: |
          market,year,code,month,total_return,opening_value
          jp,2020,A,2020-06-30,1,1
          jp,2020,A,2020-07-31,-0.5,2
          jp,2020,B,2020-06-30,0,1
          jp,2020,B,2020-07-31,0,1
          jp,2020,C,2020-06-30,0.1,1
    expect:
      format: csv
      rows: |
        leg,weighting,month,total_return
        top,equal_monthly,2020-06-30,0.5
        top,equal_monthly,2020-07-31,-0.25
        top,buy_and_hold,2020-06-30,0.5
        top,buy_and_hold,2020-07-31,-0.333333333333
        bottom,equal_monthly,2020-06-30,0.1
        bottom,buy_and_hold,2020-06-30,0.1
        spread,equal_monthly,2020-06-30,0.4
        spread,buy_and_hold,2020-06-30,0.4
