models:
  - name: factor_samples
    description: One row per portfolio, factor source and month.
