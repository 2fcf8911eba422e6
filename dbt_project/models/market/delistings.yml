models:
  - name: delistings
    description: >-
      One row per stock that left, dated the first trading day from then on, with its return after
      the last close. A stock that has not traded for 365 days and never does again counts too.

unit_tests:
  - name: a_stock_that_leaves_never_earns_zero_by_default
    description: >-
      A has a return on file and B none. C only changes segment, D vanishes, and E is halted for
      under a year.
    model: delistings
    given:
      - input: ref('stg_listings')
        format: csv
        rows: |
          market,code,delisted_on,delisting_return,version
          cn,A,2020-01-11,0.2,1
          cn,B,2020-01-13,,1
          cn,C,2020-01-10,,1
      - input: ref('daily_returns')
        format: csv
        rows: |
          market,code,date
          cn,A,2020-01-10
          cn,B,2020-01-10
          cn,C,2020-01-10
          cn,C,2020-01-13
          cn,C,2021-01-11
          cn,D,2020-01-10
          cn,E,2020-01-13
      - input: ref('trading_days')
        format: csv
        rows: |
          market,date
          cn,2020-01-10
          cn,2020-01-13
          cn,2021-01-11
      - input: ref('market_conventions')
        format: csv
        rows: |
          market,delisting_return
          cn,-0.3
      - input: ref('stg_settings')
        format: csv
        rows: |
          known_until
          9999-12-31
    expect:
      format: csv
      rows: |
        code,date,total_return,is_assumed
        A,2020-01-13,0.2,false
        B,2020-01-13,-0.3,true
        D,2021-01-11,-0.3,true
