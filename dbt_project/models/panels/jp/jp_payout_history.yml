models:
  - name: jp_payout_history
    description: One row per firm-year, with the features drawn from past dividends and repurchases.

unit_tests:
  - name: unknown_history_stays_null
    description: >-
      A year without a forecast has no surprise, which differs from a surprise of zero.
    model: jp_payout_history
    given:
      - input: ref('jp_dividend_years')
        format: csv
        rows: |
          year,code,fiscal_year_end,years_back,change,surprise
          2022,A,2022-03-31,1,1,
          2022,A,2021-03-31,2,1,0
          2022,A,2020-03-31,3,-1,-1
      - input: ref('jp_candidates')
        rows: []
      - input: ref('jp_final_shares')
        rows: []
      - input: ref('jp_repurchase_years')
        rows: []
    expect:
      format: csv
      rows: |
        increase_1y,cut_3y,positive_surprise_1y,positive_surprise_2y,negative_surprise_3y,increase_streak,repurchase_1y
        1,1,,0,1,2,
