models:
  - name: risk_free_returns
    description: One row per market and month that has a bill rate.
