models:
  - name: share_counts
    description: >-
      One row per firm and filing date, with its share count on the basis before all splits.
