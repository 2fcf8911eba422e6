models:
  - name: scored_samples
    description: One row per score in each sample that is measured.

unit_tests:
  - name: models_are_ranked_on_the_firms_that_all_scored
    description: Only one model scored B. A forecasts no rise.
    model: scored_samples
    given:
      - input: ref('predictions')
        format: csv
        rows: |
          study,model,decision_date,code,probability
          s,one,2020-05-31,A,0.1
          s,two,2020-05-31,A,0.2
          s,one,2020-05-31,B,0.3
      - input: ref('study_panel')
        format: csv
        rows: |
          study,decision_date,code,forecast_yield_delta
          s,2020-05-31,A,0
          s,2020-05-31,B,0.01
      - input: ref('study_designs')
        format: csv
        rows: |
          study,is_event_forecast
          s,true
      - input: ref('decisions')
        rows: []
      - input: ref('study_calendar')
        rows: []
      - input: ref('fitted_stack_steps')
        rows: []
      - input: ref('issued_picks')
        rows: []
    expect:
      format: csv
      rows: |
        sample,probability
        all,0.1
        all,0.2
        all,0.3
        common,0.1
        common,0.2
        no_rise_forecast,0.1
        no_rise_forecast,0.2
