models:
  - name: checked_prices
    description: One row per stock, for the prices suite.
