models:
  - name: stg_splits
    description: One row per split.
