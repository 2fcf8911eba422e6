models:
  - name: stg_earnings_forecasts
    description: One row per filing of management's earnings forecast.
