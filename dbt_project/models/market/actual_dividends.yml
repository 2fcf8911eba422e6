models:
  - name: actual_dividends
    description: One row per filing of an actual dividend, on the basis before all splits.
