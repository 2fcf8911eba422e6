models:
  - name: firm_snapshots
    description: One row per firm and decision date, with its listing, price and size as known then.
