models:
  - name: delistings
    description: One row per firm with a loaded delisting return.
