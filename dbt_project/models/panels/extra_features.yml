models:
  - name: extra_features
    description: One row per firm-year and feature, for the features whose names come from the data.
