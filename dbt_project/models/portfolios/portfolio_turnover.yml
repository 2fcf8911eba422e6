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

unit_tests:
  - name: a_spread_starts_at_200_percent
    description: >-
      A season's holdings are also sold at its end.
    model: portfolio_turnover
    given:
      - input: ref('studies')
        format: csv
        rows: |
          study,market
          s,cn
      - input: ref('decision_dates')
        format: csv
        rows: |
          market,year,hold_until,is_held_all_year
          cn,2020,2021-04-30,false
      - input: ref('portfolio_trades')
        format: csv
        rows: |
          study,model,strategy,leg,weighting,year,target_weight,trade
          s,m,x,top,buy_and_hold,2020,1,1
          s,m,x,bottom,buy_and_hold,2020,1,1
      - input: ref('portfolio_members')
        format: csv
        rows: |
          study,model,strategy,leg,year,code,weight
          s,m,x,top,2020,A,1
      - input: ref('holding_returns')
        format: csv
        rows: |
          market,year,code,month,total_return,opening_value
          cn,2020,A,2021-03-31,0.5,1
          cn,2020,A,2021-04-30,0,1.5
    expect:
      format: csv
      rows: |
        leg,formation_turnover,holding_turnover,turnover
        top,1,1.5,2.5
        bottom,1,0,1
        spread,2,1.5,3.5
