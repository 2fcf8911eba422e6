models:
  - name: portfolio_trades
    description: >-
      One row per portfolio, year and firm that is held before or after the yearly rebalance.
