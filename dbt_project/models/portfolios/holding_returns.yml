models:
  - name: holding_returns
    description: >-
      One row per firm and month of a holding period, with the value of one unit bought at entry.
