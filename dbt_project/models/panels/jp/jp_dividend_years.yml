models:
  - name: jp_dividend_years
    description: >-
      One row per firm, decision date and past fiscal year, with the dividend known then, its change
      and its surprise.
