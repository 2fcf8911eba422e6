models:
  - name: forecast_dividends
    description: >-
      A fiscal year's dividend forecast on the basis before all splits, as of its decision date and
      as it last stood.

unit_tests:
  - name: forecasts_use_only_splits_that_could_be_known
    description: >-
      A is on the new basis, B restated only its EPS, C mixes bases, D's split is unannounced, E
      revises on and after the decision date, F withdraws, and G's payout ratio shows a doubling.
    model: forecast_dividends
    given:
      - input: ref('stg_dividends')
        format: csv
        rows: |
          market,code,kind,fiscal_year_start,fiscal_year_end,disclosed_on,version,instalments,may_mix_bases,total_paid
          jp,A,forecast,2022-04-01,2023-03-31,2022-05-12,1,"[0, 11, 0, 11]",false,
          jp,B,forecast,2022-04-01,2023-03-31,2022-05-12,1,"[0, 50, 0, 50]",false,
          jp,C,forecast,2022-04-01,2023-03-31,2022-05-12,1,"[0, 50, 0, 11]",true,
          jp,D,forecast,2022-04-01,2023-03-31,2022-05-12,1,"[0, 50, 0, 50]",false,
          jp,E,forecast,2022-04-01,2023-03-31,2022-05-31,1,"[0, 0, 0, 46]",false,
          jp,E,forecast,2022-04-01,2023-03-31,2022-06-01,2,"[0, 0, 0, 30]",false,
          jp,F,forecast,2022-04-01,2023-03-31,2022-05-12,1,"[0, 0, 0, 46]",false,
          jp,F,forecast,2022-04-01,2023-03-31,2022-05-12,2,,false,
          jp,G,forecast,2022-04-01,2023-03-31,2022-05-12,1,"[0, 50, 0, 50]",false,2000
      - input: ref('actual_dividends')
        format: csv
        rows: |
          market,code,fiscal_year_end,disclosed_on,version,base_dps
          jp,A,2022-03-31,2022-05-12,1,100
          jp,B,2022-03-31,2022-05-12,1,100
          jp,C,2022-03-31,2022-05-12,1,100
          jp,D,2022-03-31,2022-05-12,1,100
          jp,G,2022-03-31,2022-05-12,1,100
      - input: ref('implied_splits')
        format: csv
        rows: |
          market,code,fiscal_year_end,disclosed_on,version,implied_factor
          jp,A,2023-03-31,2022-05-12,1,5
          jp,B,2023-03-31,2022-05-12,1,5
          jp,C,2023-03-31,2022-05-12,1,5
          jp,G,2023-03-31,2022-05-12,1,2
      - input: ref('split_histories')
        format: csv
        rows: |
          market,code,splits
          jp,D,"[{ex_date: 2022-07-28, ratio: 1.1, known_on: 2022-07-28}]"
      - input: ref('share_counts')
        format: csv
        rows: |
          market,code,disclosed_on,base_shares
          jp,G,2022-05-12,10
      - input: ref('stg_settings')
        format: csv
        rows: |
          known_until,jp_decision_day,cn_threshold
          9999-12-31,05-31,0.5
    expect:
      format: csv
      rows: |
        code,is_at_decision,base_dps
        A,true,110
        A,false,110
        B,true,100
        B,false,100
        C,true,105
        C,false,105
        D,true,100
        D,false,110.00000000000001
        E,true,46
        E,false,30
        G,true,200
        G,false,200
