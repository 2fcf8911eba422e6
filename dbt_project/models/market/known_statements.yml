models:
  - name: known_statements
    description: >-
      One row per firm, decision date and recent period, with the figures known on that date.
