models:
  - name: sample_metrics
    description: Classification metrics for each model, year and sample.

unit_tests:
  - name: ties_count_half_and_thin_years_are_not_scored
    description: >-
      Of 400 pairs in 2020, 200 are ordered by the top step, 100 by the middle one, and 100 tie.
    model: sample_metrics
    given:
      - input: ref('score_steps')
        format: csv
        rows: |
          year,probability,scored,firms,events,flagged,flagged_events,events_so_far,others_so_far
          2020,1,10,10,10,10,10,10,0
          2020,0.5,20,20,10,0,0,20,10
          2020,0,10,10,0,0,0,20,20
          2021,0.5,99,99,14,0,0,14,85
          2022,0.5,99,40,20,0,0,20,20
    expect:
      format: csv
      rows: |
        year,auc,average_precision,precision,recall,f1,brier_score
        2020,0.875,0.833333333333,1,0.5,0.666666666667,0.125
        2021,,,,,,
        2022,,,,,,
