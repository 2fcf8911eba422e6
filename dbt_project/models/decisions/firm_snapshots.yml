models:
  - name: firm_snapshots
    description: >-
      One row per firm and decision day, with its listing, price and market value. Values that are
      on two share bases are null.

unit_tests:
  - name: values_on_two_share_bases_are_null
    description: >-
      A is sound. B is worth less than a year's profit, and C's price does not fall by its
      dividends. D's vendor restates closes, and no splits are on file. E's par is a tenth, and F
      has a daily count. G has just split, and A is about to, with neither on file.
    model: firm_snapshots
    given:
      - input: ref('filed_snapshots')
        format: csv
        rows: |
          market,decision_date,code,price_date,price,price_factor,shares,book_equity,annual_net_profit
          jp,2022-06-30,A,2022-06-30,10,1,100,1000,100
          jp,2022-06-30,B,2022-06-30,10,1,100,5000,2600
          jp,2022-06-30,C,2022-06-30,10,1,100,1000,100
          jp,2022-06-30,D,2022-06-30,10,1,100,1000,100
          jp,2022-06-30,E,2022-06-30,10,1,100,10000,100
          jp,2022-06-30,F,2022-06-30,10,1,100,1000,100
          jp,2022-06-30,G,2022-06-30,10,1,100,1000,100
      - input: ref('dividend_bases')
        format: csv
        rows: |
          market,decision_date,code,filed_to_implied,falls_too_little
          jp,2022-06-30,A,2,false
          jp,2022-06-30,C,1,true
      - input: source('inputs', 'prices')
        format: csv
        rows: |
          market,code,is_split_adjusted
          jp,D,true
      - input: ref('share_multiples')
        format: csv
        rows: |
          market,decision_date,code,share_multiple
          jp,2022-06-30,E,10
      - input: ref('stg_daily_shares')
        format: csv
        rows: |
          market,code,date,shares
          jp,F,2022-06-30,110
          jp,F,2022-07-01,999
      - input: ref('unfiled_splits')
        format: csv
        rows: |
          market,code,date,settled_on
          jp,A,2022-07-01,9999-12-31
          jp,G,2022-06-29,9999-12-31
      - input: source('inputs', 'splits')
        rows: []
      - input: source('inputs', 'plans')
        rows: []
    expect:
      format: csv
      rows: |
        code,market_value,base_price
        A,1000,10
        B,,10
        C,1000,
        D,1000,
        E,10000,10
        F,1100,10
        G,1000,
