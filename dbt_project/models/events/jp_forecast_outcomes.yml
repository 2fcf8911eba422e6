models:
  - name: jp_forecast_outcomes
    description: One row per forecast direction and realised direction, all years pooled.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [forecast, outcome]}}
    columns:
      - name: forecast
        data_type: varchar
        description: "The direction of management's forecast: increase, no_change or cut."
      - name: outcome
        data_type: varchar
        description: What happened, in three classes.
      - name: firms
        data_type: integer
        description: The number of firms.
      - name: share
        data_type: double
        description: The cell's share of all firm-years.
