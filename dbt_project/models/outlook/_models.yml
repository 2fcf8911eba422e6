models:
  - name: outlook_dates
    description: One row per market and month-end, and for its last day with prices.
  - name: outlook_prices
    description: One row per firm and outlook date on which it has a price, with its past returns.
  - name: outlook_candidates
    description: >-
      One row per listed firm and outlook date, with its open fiscal year, or why it gets no
      outlook.
  - name: outlook_firms
    description: >-
      The candidates that get an outlook, with their share counts and latest filing dates.
  - name: outlook_earnings
    description: >-
      One row per firm, open fiscal year and filing date, with the statements as they then stood.
  - name: outlook_histories
    description: >-
      One row per firm, open fiscal year and day of dividend news, with its past dividends as they
      then stood.
  - name: outlook_guidance
    description: >-
      One row per firm and outlook date, with management's forecasts for this year and the three
      before.
  - name: outlook_facts
    description: All that was known of each firm on each outlook date.
  - name: outlook_own_features
    description: Each firm's features, before it is set against the others.
  - name: outlook_features
    description: One row per firm and outlook date, with what the model sees.
  - name: outlook_forecasts
    description: >-
      One row per firm and outlook date from the first fit on. Amounts are on the basis before all
      splits.
    config: {meta: {fits_models: true}}
  - name: outlook_instalments
    description: The instalments that make up each expected dividend and are yet to be declared.
  - name: next_instalments
    description: One row per firm and outlook date with a coming instalment.

unit_tests:
  - name: the_open_year_moves_on_the_day_of_its_result
    description: >-
      A discloses on a month-end. B has no dividend on file yet, C was delisted, and D seems to
      have split.
    model: outlook_candidates
    given:
      - input: ref('outlook_prices')
        format: csv
        rows: |
          market,code,decision_date,price_date
          jp,A,2021-04-30,2021-04-30
          jp,A,2021-05-31,2021-05-31
          jp,B,2021-05-31,2021-05-31
          jp,C,2021-05-31,2021-05-10
          jp,D,2021-05-31,2021-05-31
      - input: ref('unfiled_splits')
        rows: [{market: jp, code: D, date: '2021-05-28', settled_on: '9999-12-31'}]
      - input: ref('annual_dividends')
        format: csv
        rows: |
          market,code,fiscal_year_end,known_on
          jp,A,2020-03-31,2020-05-10
          jp,A,2021-03-31,2021-05-31
          jp,B,2021-03-31,2021-06-01
          jp,D,2021-03-31,2021-05-10
      - input: ref('listing_states')
        format: csv
        rows: |
          market,code,valid_from,delisted_on
          jp,C,2021-05-11,2021-05-11
      - input: ref('stg_statements')
        rows: []
      - input: ref('stg_dividends')
        rows: []
      - input: ref('stg_earnings_forecasts')
        rows: []
      - input: ref('declared_instalments')
        rows: []
      - input: ref('forecast_dividends')
        rows: []
      - input: ref('code_changes')
        rows: []
    expect:
      format: csv
      rows: |
        code,decision_date,fiscal_year_end,exclusion_reason
        A,2021-04-30,2021-03-31,
        A,2021-05-31,2022-03-31,
        B,2021-05-31,,no dividend on file
        D,2021-05-31,2022-03-31,"its price moved as in a split, and none is on file"

  - name: a_streak_uses_the_versions_of_its_day_and_stops_at_a_gap
    description: >-
      2021 is corrected later, and 2018 is missing.
    model: outlook_histories
    given:
      - input: ref('outlook_firms')
        format: csv
        rows: |
          market,code,fiscal_year_end,dividend_news_on
          jp,A,2022-03-31,2021-05-10
          jp,A,2022-03-31,2021-07-01
      - input: ref('annual_dividends')
        format: csv
        rows: |
          market,code,fiscal_year_end,known_on,replaced_on,base_dps,is_full_year
          jp,A,2017-03-31,2017-05-10,9999-12-31,5,true
          jp,A,2019-03-31,2019-05-10,9999-12-31,10,true
          jp,A,2020-03-31,2020-05-10,9999-12-31,11,true
          jp,A,2021-03-31,2021-05-10,2021-07-01,12,true
          jp,A,2021-03-31,2021-07-01,9999-12-31,11.01,true
    expect:
      format: csv
      rows: |
        dividend_news_on,rise_streak,flat_streak
        2021-05-10,2,0
        2021-07-01,0,1
