models:
  - name: picks
    description: One row per firm scored by the signal model on the latest decision date.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, code]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: name
        data_type: varchar
        description: "{{ doc('name') }}"
      - name: probability
        data_type: double
        description: The predicted probability of the event.
      - name: rank
        data_type: integer
        description: 1 is the likeliest firm; equal probabilities share a rank.
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: decision_date
        data_type: date
        description: "{{ doc('decision_date') }}"
      - name: is_flagged
        data_type: boolean
        description: >-
          Whether the model calls the event: above 0.5 for the Japanese paper's models, else by a
          rule for the best F1.
      - name: industry
        data_type: varchar
        description: The firm's industry.
      - name: sort_yield
        data_type: double
        description: >-
          The yield that portfolios sort on: the forecast yield, or the trailing yield without a
          forecast.
      - name: has_forecast
        data_type: boolean
        description: Whether management had a dividend forecast standing on the decision date.
      - name: forecast
        data_type: varchar
        description: >-
          The direction of management's forecast: increase, no_change or cut.
      - name: is_unforecast_rise
        data_type: boolean
        description: Likelier than not to raise, although management forecasts no rise.
      - name: combined_leg
        data_type: varchar
        description: The firm's leg of the combined strategy, if any.
      - name: reasons
        data_type: varchar
        description: >-
          Three large contributions, in words; + raises the probability above the baseline. The
          first is the largest on the side that won. Average and unknown values are left out.
      - name: is_simulated
        data_type: boolean
        description: Whether the data is simulated.
      - name: is_preview
        data_type: boolean
        description: Whether the decision date was still to come.
      - name: caution
        data_type: varchar
        description: Set if under 15 firms, or under 1%, had the event in the latest known year.
      - name: baseline
        data_type: double
        description: The probability that the model starts from, before any feature.

unit_tests:
  - name: picks_are_the_signal_models_newest_scores
    description: >-
      A and B tie. A is likely although its forecast is flat; B has no forecast to surprise. C ends
      above its baseline, although its largest reasons are against it.
    model: picks
    given:
      - input: ref('study_calendar')
        format: csv
        rows: |
          study,decision_date,is_preview
          s,2020-05-31,false
          s,2021-05-31,false
      - input: ref('study_designs')
        format: csv
        rows: |
          study,signal_model,is_event_forecast
          s,m,true
      - input: ref('study_panel')
        format: csv
        rows: |
          study,year,decision_date,code,forecast_yield_delta
          s,2020,2020-05-31,A,0
          s,2021,2021-05-31,A,0
          s,2021,2021-05-31,B,
          s,2021,2021-05-31,C,0
      - input: ref('predictions')
        format: csv
        rows: |
          study,model,year,decision_date,code,probability
          s,m,2020,2020-05-31,A,0.9
          s,m,2021,2021-05-31,A,0.6
          s,m,2021,2021-05-31,B,0.6
          s,m,2021,2021-05-31,C,0.5
          s,other,2021,2021-05-31,C,0.9
      - input: ref('portfolio_selections')
        format: csv
        rows: |
          study,model,strategy,leg,decision_date,code
          s,m,combined,top,2021-05-31,A
          s,m,probability,top,2021-05-31,B
      - input: ref('pick_reasons')
        format: csv
        rows: |
          study,code,rank,definition,standing,contribution,total_contribution
          s,A,2,Size,low,-0.1,0.1
          s,A,1,Yield,high,0.2,0.1
          s,C,1,Yield,average,0.5,0.3
          s,C,2,Size,low,-0.4,0.3
          s,C,3,Debt,high,-0.3,0.3
          s,C,4,Cash,low,-0.2,0.3
          s,C,5,Growth,high,0.1,0.3
      - input: source('inputs', 'loads')
        rows: []
    expect:
      format: csv
      rows: |
        code,rank,forecast,is_unforecast_rise,combined_leg,reasons
        A,1,no_change,true,top,+ Yield: high; - Size: low
        B,1,,false,,
        C,3,no_change,false,,+ Growth: high; - Size: low; - Debt: high

  - name: picks_say_when_their_event_has_become_rare
    description: 2019 is the latest year with most of its outcomes known.
    model: picks
    given:
      - input: ref('study_calendar')
        rows: [{study: s, decision_date: 2020-05-31}]
      - input: ref('study_designs')
        rows: [{study: s, signal_model: m}]
      - input: ref('study_panel')
        format: csv
        rows: |
          study,year,decision_date,code,label
          s,2018,2018-05-31,A,1
          s,2019,2019-05-31,A,0
          s,2019,2019-05-31,B,0
          s,2020,2020-05-31,A,
      - input: ref('predictions')
        rows: [{study: s, model: m, year: 2020, decision_date: 2020-05-31, code: A}]
      - input: ref('portfolio_selections')
        rows: []
      - input: ref('pick_reasons')
        rows: []
      - input: source('inputs', 'loads')
        rows: []
    expect:
      rows: [{caution: "The event has become too rare to act on: 0 of 2 firms had it in 2019."}]
