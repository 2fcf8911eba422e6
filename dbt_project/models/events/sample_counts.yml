models:
  - name: sample_counts
    description: One row per study and decision year.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, year]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: decision_date
        data_type: date
        description: "{{ doc('decision_date') }}"
      - name: excluded_firms
        data_type: integer
        description: Firms in exclusions.
      - name: firms
        data_type: integer
        description: Firms in the panel.
      - name: firms_with_forecast
        data_type: integer
        description: Panel firms with a dividend forecast.
      - name: labelled_firms
        data_type: integer
        description: Panel firms with a label.
      - name: events
        data_type: integer
        description: Firms with the event.
      - name: event_rate
        data_type: double
        description: The share of labelled firms with the event.
