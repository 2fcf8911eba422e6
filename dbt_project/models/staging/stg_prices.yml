models:
  - name: stg_prices
    description: One row per loaded bar, bad ones included.
