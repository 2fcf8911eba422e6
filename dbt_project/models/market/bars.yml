models:
  - name: bars
    description: One row per firm and day on which it traded or had a bad price.
