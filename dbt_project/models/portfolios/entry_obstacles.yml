models:
  - name: entry_obstacles
    description: One row per firm that could not be bought at the entry close.

unit_tests:
  - name: halted_and_limit_up_stocks_cannot_be_bought
    description: >-
      ChiNext's limit was 20% by November 2020.
    model: entry_obstacles
    given:
      - input: ref('decision_dates')
        format: csv
        rows: |
          market,year,entry_date
          cn,2020,2020-11-03
      - input: ref('firm_snapshots')
        format: csv
        rows: |
          market,year,code
          cn,2020,600001
          cn,2020,600002
          cn,2020,600003
          cn,2020,300001
      - input: ref('daily_returns')
        format: csv
        rows: |
          market,code,date,is_traded,quoted_return
          cn,600001,2020-11-03,true,0.0995
          cn,600002,2020-11-04,true,0
          cn,600003,2020-11-03,true,
          cn,300001,2020-11-03,true,0.1
    expect:
      format: csv
      rows: |
        code,reason
        600001,limit up
        600002,halted
