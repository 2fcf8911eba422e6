models:
  - name: restatement_suspects
    description: >-
      One row per firm-year and value that a vendor or user supplied, and so may be restated.
