models:
  - name: price_features
    description: One row per firm and decision date, from the 240 trading days up to it.
