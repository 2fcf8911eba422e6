models:
  - name: daily_returns
    description: One row per bar, with its return. No return touches a bad price.
