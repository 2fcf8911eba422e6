models:
  - name: own_factors
    description: >-
      Value-weighted factors from the warehouse's own stocks, one row per market and month.
