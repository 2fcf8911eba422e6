models:
  - name: stg_factors
    description: One row per loaded factor source and month.
