models:
  - name: filed_snapshots
    description: >-
      One row per firm and decision day, with its listing, price, share count and latest periods as
      filed by that day.

unit_tests:
  - name: listings_count_from_their_own_date
    description: Only an industry may be taken from the future, and a later delisting is unseen.
    model: filed_snapshots
    given:
      - input: ref('decision_days')
        format: csv
        rows: |
          market,decision_date
          jp,2019-05-31
      - input: ref('listing_states')
        format: csv
        rows: |
          market,code,valid_from,segment,industry,delisted_on
          jp,A,2019-05-31,prime,,2019-06-01
          jp,A,2019-06-01,standard,Food,
          jp,B,2010-01-01,prime,Steel,2019-05-31
      - input: ref('price_statistics')
        format: csv
        rows: |
          market,decision_date,code,price,price_date
          jp,2019-05-31,A,10,2019-05-31
          jp,2019-05-31,B,10,2019-05-30
      - input: ref('share_counts')
        format: csv
        rows: |
          market,code,disclosed_on,base_shares
          jp,A,2019-05-31,7
          jp,A,2019-06-01,8
      - input: ref('stg_prices')
        rows: []
      - input: ref('known_statements')
        rows: []
      - input: ref('split_histories')
        rows: []
      - input: ref('firm_boards')
        rows: []
    expect:
      format: csv
      rows: |
        code,segment,industry,is_industry_backdated,is_delisted,shares
        A,prime,Food,true,false,7
        B,prime,Steel,false,true,
