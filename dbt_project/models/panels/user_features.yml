models:
  - name: user_features
    description: >-
      One row per firm-year and user's feature, with its latest value by the decision date.
