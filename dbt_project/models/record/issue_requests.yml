models:
  - name: issue_requests
    description: One row per year that this build was asked to issue, with what stands in the way.

unit_tests:
  - name: stale_years_are_not_issued
    description: >-
      The filings of 2021 stop short, and there are no prices for 2022.
    model: issue_requests
    given:
      - input: ref('stg_settings')
        format: csv
        rows: |
          issue_study,issue_first_year,issue_last_year
          s,2020,2022
      - input: ref('studies')
        format: csv
        rows: |
          study,market
          s,jp
      - input: ref('decision_dates')
        format: csv
        rows: |
          market,year,is_preview
          jp,2020,false
          jp,2021,false
      - input: ref('sample_counts')
        format: csv
        rows: |
          study,year,decision_date,firms
          s,2020,2020-05-31,100
          s,2021,2021-05-31,69
    expect:
      format: csv
      rows: |
        year,obstacle
        2020,
        2021,the filings do not reach its decision date: 69 firms against 100 the year before
        2022,the prices do not reach its decision date
