models:
  - name: price_links
    description: One row per bar, joined to the bar before it.

unit_tests:
  - name: loads_adjusted_to_different_days_are_not_mixed
    description: >-
      An overlap spans the seam, a change of basis without one gives no adjusted growth, and an
      unchanged basis does.
    model: price_links
    given:
      - input: ref('bars')
        format: csv
        rows: |
          code,date,load_id,close,adjusted_close,superseded_adjusted_close,is_bad
          A,2020-01-06,1,10,10,,false
          A,2020-01-07,2,15,7.5,15,false
          B,2020-01-06,1,10,10,,false
          B,2020-01-07,2,15,7.5,,false
          C,2020-01-06,1,10,5,,false
          C,2020-01-07,2,15,7.5,,false
    expect:
      format: csv
      rows: |
        code,adjusted_growth,is_linked
        A,,false
        A,1.5,true
        B,,false
        B,,true
        C,,false
        C,1.5,true
