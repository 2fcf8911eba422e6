models:
  - name: jp_forecast_revisions
    description: >-
      One row per year, comparing realised dividends with the forecasts on the decision date.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [year]}}
    columns:
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: firms
        data_type: integer
        description: The number of firms.
      - name: upward_rate
        data_type: double
        description: The share that paid more than forecast.
      - name: unchanged_rate
        data_type: double
        description: The share that paid as forecast.
      - name: downward_rate
        data_type: double
        description: The share that paid less than forecast.
