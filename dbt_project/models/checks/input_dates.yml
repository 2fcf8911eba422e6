models:
  - name: input_dates
    description: One row per input, market, load and day, counting its rows.
