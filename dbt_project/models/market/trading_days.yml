models:
  - name: trading_days
    description: One row per market and day on which any stock traded.
