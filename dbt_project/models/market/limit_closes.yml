models:
  - name: limit_closes
    description: >-
      One row per firm and day that closed at a price limit; direction is 1 at the upper and -1 at
      the lower.

unit_tests:
  - name: limits_are_those_of_the_day_and_the_firm
    description: >-
      ChiNext's limit went from 10% to 20% on 24 August 2020. B is listed as ST, until a bar says
      otherwise. T's limit is 150 yen from a close of 990, and 300 from one of 1,140.
    model: limit_closes
    given:
      - input: ref('board_rules')
        format: csv
        rows: |
          market,board,valid_from,price_limit,special_limit
          cn,chinext,2009-01-01,0.1,0.05
          cn,chinext,2020-08-24,0.2,0.2
      - input: ref('price_bands')
        format: csv
        rows: |
          market,lowest_close,largest_step
          jp,700,150
          jp,1000,300
      - input: ref('firm_boards')
        format: csv
        rows: |
          market,code,board
          cn,A,chinext
          cn,B,chinext
      - input: ref('listing_states')
        rows: [{market: cn, code: B, valid_from: '2019-01-01', is_listed_as_special: true}]
      - input: ref('stg_prices')
        rows: [{market: cn, code: B, date: '2020-08-21', load_id: 1, is_special_treatment: false}]
      - input: ref('daily_returns')
        format: csv
        rows: |
          market,code,date,quoted_return,close,close_move
          cn,A,2020-08-20,0.09,,
          cn,A,2020-08-21,0.0995,,
          cn,A,2020-08-24,0.1,,
          cn,A,2020-08-25,-0.2,,
          cn,B,2020-08-20,-0.05,,
          cn,B,2020-08-21,0.05,,
          jp,T,2020-08-24,0.1515,1140,0.1410786
          jp,T,2020-08-25,0.1316,1290,0.123614
    expect:
      format: csv
      rows: |
        code,date,direction
        A,2020-08-21,1
        A,2020-08-25,-1
        B,2020-08-20,-1
        T,2020-08-24,1
