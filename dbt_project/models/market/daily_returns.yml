models:
  - name: daily_returns
    description: One row per bar, with its return. No return touches a bad price.

unit_tests:
  - name: returns_include_payouts_and_never_touch_bad_prices
    description: >-
      A and B split or pay during a halt; C has no dividend record; D jumps; E collapses on heavy
      trading; F follows a bad row.
    model: daily_returns
    given:
      - input: ref('price_links')
        format: csv
        rows: |
          market,code,previous_date,date,last_close,close,adjusted_growth,volume_ratio,is_linked,is_bad
          jp,A,2020-03-27,2020-03-31,100,50,,1,true,false
          jp,B,2020-03-30,2020-03-31,100,100,,1,true,false
          jp,C,2020-03-27,2020-03-31,100,125,,1,true,false
          jp,D,2020-03-30,2020-03-31,100,25,0.25,1,true,false
          jp,E,2020-03-30,2020-03-31,100,25,0.25,50,true,false
          jp,F,2020-03-30,2020-03-31,100,125,1.25,1,false,false
      - input: ref('ex_dividends')
        format: csv
        rows: |
          market,code,ex_date,cash_per_share
          jp,A,2020-03-30,25
          jp,B,2020-03-30,25
      - input: ref('split_histories')
        format: csv
        rows: |
          market,code,splits
          jp,A,"[{ex_date: 2020-03-31, ratio: 2, known_on: 2020-03-31}]"
      - input: ref('stg_dividends')
        format: csv
        rows: |
          market,code
          jp,A
          jp,B
      - input: ref('stg_plans')
        rows: []
    expect:
      format: csv
      rows: |
        code,quoted_return,total_return,implausible_return
        A,0,0.25,
        B,0,0,
        C,0.25,,
        D,,,-0.75
        E,-0.75,-0.75,
        F,,,
