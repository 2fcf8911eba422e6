models:
  - name: ex_dividends
    description: >-
      One row per cash dividend and ex-date. A null amount is a dividend that is not on file.
