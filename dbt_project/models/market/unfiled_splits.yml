models:
  - name: unfiled_splits
    description: >-
      One row per day on which a firm's close moved as in a split that is not on file. Until
      `settled_on`, its last dividend and its price may be on two share bases.

unit_tests:
  - name: a_leap_with_no_split_on_file_is_doubted
    description: >-
      A's adjusted close holds still, and B has none. C's split is on file, D's stock really halved,
      and E only went ex-dividend. A has since filed a whole year.
    model: unfiled_splits
    given:
      - input: ref('price_links')
        format: csv
        rows: |
          market,code,date,close,last_close,adjusted_growth
          jp,A,2022-09-29,80,100,1
          jp,B,2022-09-29,51,100,
          jp,C,2022-09-29,50,100,1
          jp,D,2022-09-29,50,100,0.5
          jp,E,2022-09-29,95,100,1
      - input: ref('stg_dividends')
        format: csv
        rows: |
          market,code,kind,fiscal_year_start,disclosed_on,instalments
          jp,A,actual,2022-04-01,2023-05-12,[1]
          jp,A,actual,2023-04-01,2024-05-10,[1]
          jp,B,actual,2021-04-01,2022-05-12,[1]
          jp,C,actual,2021-04-01,2022-05-12,[1]
          jp,D,actual,2021-04-01,2022-05-12,[1]
          jp,E,actual,2021-04-01,2022-05-12,[1]
      - input: ref('split_histories')
        format: csv
        rows: |
          market,code,splits
          jp,C,"[{ex_date: 2022-09-29, ratio: 2, known_on: 2022-09-29}]"
    expect:
      format: csv
      rows: |
        code,settled_on
        A,2024-05-10
        B,9999-12-31
