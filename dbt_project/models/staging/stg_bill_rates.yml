models:
  - name: stg_bill_rates
    description: One row per market and day.
