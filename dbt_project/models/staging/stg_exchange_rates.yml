models:
  - name: stg_exchange_rates
    description: One row per market and day.
