models:
  - name: newly_issued_picks
    description: The picks that this build puts on record.
