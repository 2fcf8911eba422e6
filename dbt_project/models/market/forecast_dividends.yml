models:
  - name: forecast_dividends
    description: >-
      A fiscal year's dividend forecast on the basis before all splits, as of its decision date and
      as it last stood.
