models:
  - name: issued_differences
    description: >-
      One row per standing pick that today's rebuild does not repeat, with what has changed since.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, year, decision_number, code]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: decision_number
        data_type: integer
        description: The decision's place among the study's in that year.
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: kind
        data_type: varchar
        description: live (within 7 days of the decision date), backfilled, preview or simulated.
      - name: issued_probability
        data_type: double
        description: The probability issued; null if the firm was not scored then.
      - name: rebuilt_probability
        data_type: double
        description: Today's; null if the firm is not scored now.
      - name: added_loads
        data_type: varchar[]
        description: Loads since the issue that have rows known by its decision date.
      - name: withdrawn_loads
        data_type: varchar[]
        description: Loads that the issue used and that have been undone or read again.
      - name: has_other_settings
        data_type: boolean
        description: Whether the settings have changed.
      - name: has_other_version
        data_type: boolean
        description: Whether payoutlab's version has changed.

unit_tests:
  - name: a_difference_names_the_loads_that_could_cause_it
    description: >-
      B moved, and A only from a superseded issue. Load 3 is from after the decision, and a setting
      that did not exist then is no change.
    model: issued_differences
    given:
      - input: ref('issued_picks')
        format: csv
        rows: |
          study,year,decision_number,decision_date,is_standing,model,code,probability,loads,settings
          s,2020,1,2020-05-31,false,m,A,0.1,[a #1],"{""effort"": ""quick""}"
          s,2020,1,2020-05-31,true,m,A,0.5,[a #1],"{""effort"": ""quick""}"
          s,2020,1,2020-05-31,true,m,B,0.5,[a #1],"{""effort"": ""quick""}"
      - input: ref('predictions')
        format: csv
        rows: |
          study,model,year,decision_date,code,probability
          s,m,2020,2020-05-31,A,0.5
          s,m,2020,2020-05-31,B,0.6
      - input: ref('study_calendar')
        format: csv
        rows: |
          study,year,decision_number,decision_date
          s,2020,1,2020-05-31
      - input: ref('study_designs')
        format: csv
        rows: |
          study,market
          s,jp
      - input: ref('load_labels')
        format: csv
        rows: |
          load_id,label
          1,a #1
          2,b #2
          3,c #3
      - input: ref('input_dates')
        format: csv
        rows: |
          load_id,market,known_on
          1,jp,2020-01-01
          2,jp,2020-05-31
          3,jp,2020-06-01
      - input: ref('warehouse_info')
        format: csv
        rows: |
          settings
          "{""effort"": ""quick"", ""new"": 1}"
    expect:
      format: csv
      rows: |
        code,added_loads,has_other_settings
        B,[b #2],false
