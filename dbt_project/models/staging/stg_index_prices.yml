models:
  - name: stg_index_prices
    description: One row per index and day.
