models:
  - name: jp_final_shares
    description: >-
      One row per Tokyo firm and March year, with the year-end instalment's share of the dividend as
      its adjusted prices show it.

unit_tests:
  - name: instalments_are_read_from_ex_dates
    description: >-
      A day without a dividend, and one with a split, add nothing.
    model: jp_final_shares
    given:
      - input: ref('daily_returns')
        format: csv
        rows: |
          market,code,date,close,close_move,quoted_return
          jp,A,2021-09-28,100,0,0
          jp,A,2021-09-29,100,0,0.02
          jp,A,2022-03-30,100,0,0.02
          jp,A,2022-03-31,50,-0.69,0
      - input: ref('split_histories')
        rows: []
    expect:
      format: csv
      rows: |
        fiscal_year_end,implied_final_share
        2022-03-31,0.5
