models:
  - name: user_features
    description: >-
      One row per firm-year and user's feature, with its latest value by the decision date.

unit_tests:
  - name: a_users_feature_is_its_latest_recent_value
    description: >-
      The decision day counts, the next day does not, and a value over 400 days old is gone.
    model: user_features
    given:
      - input: ref('decision_dates')
        format: csv
        rows: |
          market,year,decision_date
          cn,2019,2019-11-01
      - input: ref('stg_features')
        format: csv
        rows: |
          market,code,known_on,feature,value
          cn,A,2019-10-01,x,1
          cn,A,2019-11-01,x,2
          cn,A,2019-11-02,x,3
          cn,B,2018-09-26,x,4
    expect:
      format: csv
      rows: |
        code,feature,value
        A,user: x,2
