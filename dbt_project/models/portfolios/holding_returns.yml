models:
  - name: holding_returns
    description: >-
      One row per firm and month of a holding period, with the value of one unit bought at entry.

unit_tests:
  - name: holding_starts_at_the_entry_close
    description: >-
      The entry day's own move is not earned, and a month without a return keeps its value.
    model: holding_returns
    given:
      - input: ref('decision_dates')
        format: csv
        rows: |
          market,year,entry_date,hold_until
          jp,2020,2020-06-01,2020-08-31
      - input: ref('trading_days')
        format: csv
        rows: |
          market,date
          jp,2020-06-01
          jp,2020-06-02
          jp,2020-07-31
          jp,2020-08-31
          jp,2020-09-01
      - input: ref('firm_snapshots')
        format: csv
        rows: |
          market,year,code,price
          jp,2020,A,1
      - input: ref('daily_returns')
        format: csv
        rows: |
          market,code,date,total_return
          jp,A,2020-06-01,0.5
          jp,A,2020-06-02,0.25
      - input: ref('monthly_returns')
        format: csv
        rows: |
          market,code,month,total_return
          jp,A,2020-06-30,0.875
          jp,A,2020-08-31,0.5
          jp,A,2020-09-30,0.5
      - input: ref('delistings')
        rows: []
    expect:
      format: csv
      rows: |
        month,total_return,opening_value
        2020-06-30,0.25,1
        2020-07-31,0,1.25
        2020-08-31,0.5,1.25
