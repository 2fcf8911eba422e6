models:
  - name: cn_candidates
    description: Every Chinese firm on each decision date, with the reason it is left out, if any.

unit_tests:
  - name: each_a_share_firm_gets_its_first_reason
    description: >-
      An earlier quarter's report does not stand in for the third.
    model: cn_candidates
    given:
      - input: ref('firm_snapshots')
        format: csv
        rows: |
          market,year,code,is_bank,is_delisted,is_special_treatment,price
          cn,2019,000001,true,false,false,1
          cn,2019,002001,false,false,true,1
          cn,2019,300001,false,false,false,1
          cn,2019,600001,false,false,false,1
          cn,2019,688001,false,false,false,
          cn,2019,900901,false,false,false,1
      - input: ref('known_statements')
        format: csv
        rows: |
          market,year,code,period_end,disclosed_on,shares
          cn,2019,300001,2019-06-30,2019-08-20,1
          cn,2019,600001,2019-09-30,2019-10-20,1
          cn,2019,688001,2019-09-30,2019-10-20,1
    expect:
      format: csv
      rows: |
        code,exclusion_reason
        000001,bank
        002001,special treatment
        300001,third-quarter report not filed
        600001,
        688001,no price
        900901,not an A share
