models:
  - name: jp_candidates
    description: Every Tokyo firm on each decision date, with the reason it is left out, if any.

unit_tests:
  - name: each_tokyo_firm_gets_its_first_reason
    description: >-
      A price 31 days old is the oldest allowed.
    model: jp_candidates
    given:
      - input: ref('firm_snapshots')
        format: csv
        rows: |
          market,year,code,decision_date,segment,is_bank,is_delisted,price,price_date,annual_period_end
          jp,2022,A,2022-05-31,prime,false,false,1,2022-04-30,
          jp,2022,B,2022-05-31,prime,false,false,1,2022-04-29,
          jp,2022,C,2022-05-31,first_section,true,false,1,2022-05-31,
          jp,2022,D,2022-05-31,,false,false,1,2022-05-31,
          jp,2022,E,2022-05-31,prime,false,false,1,2022-05-31,2021-12-31
          jp,2022,F,2022-05-31,prime,false,false,1,2022-05-31,2021-03-31
      - input: ref('jp_dividend_years')
        format: csv
        rows: |
          year,code,years_back,base_dps
          2022,A,1,0
          2022,B,1,5
          2022,F,2,5
    expect:
      format: csv
      rows: |
        code,exclusion_reason
        A,
        B,no price
        C,bank
        D,no listing
        E,year-end is not March
        F,dividend not disclosed
