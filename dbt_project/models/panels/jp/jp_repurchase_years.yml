models:
  - name: jp_repurchase_years
    description: >-
      One row per firm, decision date and twelve-month span that the repurchase data covers.
