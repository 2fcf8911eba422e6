models:
  - name: portfolio_months
    description: One row per portfolio and month, with its benchmark, bill rate and costs.
