models:
  - name: actual_dividends
    description: One row per filing of an actual dividend, on the basis before all splits.

unit_tests:
  - name: instalments_are_converted_as_paid_unless_the_total_disagrees
    description: >-
      All three split 3-for-1 with the interim's record date. B restated its interim; C gives no
      total. D's split is not on file, so its year is unknown.
    model: actual_dividends
    given:
      - input: ref('stg_dividends')
        format: csv
        rows: |
          market,code,kind,fiscal_year_start,fiscal_year_end,disclosed_on,version,instalments,total_paid
          jp,A,actual,2022-04-01,2023-03-31,2023-05-12,1,"[0, 30, 0, 11]",6300
          jp,B,actual,2022-04-01,2023-03-31,2023-05-12,1,"[0, 10, 0, 11]",6300
          jp,C,actual,2022-04-01,2023-03-31,2023-05-12,1,"[0, 30, 0, 11]",
          jp,D,actual,2022-04-01,2023-03-31,2023-05-12,1,"[0, 30, 0, 11]",
      - input: ref('unfiled_splits')
        rows: [{market: jp, code: D, date: '2022-09-29', settled_on: '9999-12-31'}]
      - input: ref('split_histories')
        format: csv
        rows: |
          market,code,splits
          jp,A,"[{ex_date: 2022-09-29, ratio: 3, known_on: 2022-09-29}]"
          jp,B,"[{ex_date: 2022-09-29, ratio: 3, known_on: 2022-09-29}]"
          jp,C,"[{ex_date: 2022-09-29, ratio: 3, known_on: 2022-09-29}]"
      - input: ref('share_counts')
        format: csv
        rows: |
          market,code,disclosed_on,base_shares
          jp,A,2023-05-12,100
          jp,B,2023-05-12,100
    expect:
      format: csv
      rows: |
        code,base_dps
        A,63
        B,63
        C,63
