models:
  - name: jp_payout_history
    description: One row per firm-year, with the features drawn from past dividends and repurchases.
