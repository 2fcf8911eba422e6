models:
  - name: checked_ex_dates
    description: One row per large split, for the ex_dates suite.
