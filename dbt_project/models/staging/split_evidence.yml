models:
  - name: split_evidence
    description: >-
      One row per split on file and load of the firm's prices, with whether the close was restated
      for it, or the adjusted close lacks it.

unit_tests:
  - name: each_firms_closes_are_tested_at_its_own_splits
    description: >-
      A is sound. B's close was restated, and so was C's for a small split. D's adjusted close takes
      its split for a loss. E's vendor always restates, and its split comes after its bars.
      Its second was still to come when they were loaded.
    model: split_evidence
    given:
      - input: ref('loaded_splits')
        format: csv
        rows: |
          market,code,ex_date,ratio
          jp,A,2019-06-10,2
          jp,B,2019-06-10,2
          jp,C,2019-06-10,1.1
          jp,D,2019-06-10,2
          jp,E,2020-06-10,5
          jp,E,2020-09-29,2
      - input: source('inputs', 'loads')
        rows: [{load_id: 1, loaded_at: '2020-08-01'}]
      - input: source('inputs', 'prices')
        format: csv
        rows: |
          market,code,load_id,date,close,adjusted_close,is_split_adjusted
          jp,A,1,2019-06-07,100,50,
          jp,A,1,2019-06-10,50,50,
          jp,B,1,2019-06-07,50,50,
          jp,B,1,2019-06-10,50,50,
          jp,C,1,2019-06-07,50,50,
          jp,C,1,2019-06-10,49,49,
          jp,D,1,2019-06-07,100,100,
          jp,D,1,2019-06-10,50,50,
          jp,E,1,2019-06-07,20,20,true
      - input: source('inputs', 'plans')
        rows: []
    expect:
      format: csv
      rows: |
        code,is_close_restated,is_unadjusted
        A,false,false
        B,true,false
        C,true,false
        D,false,true
        E,true,false
