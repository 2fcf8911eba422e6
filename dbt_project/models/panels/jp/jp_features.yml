models:
  - name: jp_features
    description: >-
      One row per firm-year, with the features drawn from forecasts, statements and prices.
