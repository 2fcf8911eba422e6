models:
  - name: benchmark_returns
    description: One row per study and month held, over the same days as its portfolios.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, month]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: month
        data_type: date
        description: "{{ doc('month') }}"
      - name: benchmark
        data_type: varchar
        description: The total-return index's name, or equal-weighted universe.
      - name: benchmark_return
        data_type: double
        description: The benchmark's return.

unit_tests:
  - name: the_benchmark_starts_at_the_entry_close
    description: >-
      A price index is never used, and a month that the index misses takes the universe.
    model: benchmark_returns
    given:
      - input: ref('decision_dates')
        format: csv
        rows: |
          market,year,entry_date,hold_until
          jp,2020,2020-06-01,2021-05-31
      - input: ref('trading_days')
        format: csv
        rows: |
          market,date
          jp,2020-06-01
          jp,2020-06-30
          jp,2020-07-31
      - input: ref('stg_index_prices')
        format: csv
        rows: |
          market,name,date,close,is_total_return
          jp,total,2020-05-29,50,true
          jp,total,2020-06-01,100,true
          jp,total,2020-06-30,110,true
          jp,price,2020-06-30,1,false
          jp,price,2020-07-31,2,false
      - input: ref('study_panel')
        format: csv
        rows: |
          study,market,year,code
          s,jp,2020,A
      - input: ref('holding_returns')
        format: csv
        rows: |
          market,year,code,month,total_return
          jp,2020,A,2020-06-30,0.5
          jp,2020,A,2020-07-31,0.25
      - input: ref('entry_obstacles')
        rows: []
    expect:
      format: csv
      rows: |
        month,benchmark,benchmark_return
        2020-06-30,total,0.1
        2020-07-31,equal-weighted universe,0.25
