models:
  - name: stg_features
    description: One row per dated value of a user's own feature.
