models:
  - name: implied_splits
    description: >-
      One row per earnings forecast, with the split factor that its share count gives away.
