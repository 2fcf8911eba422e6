models:
  - name: restatement_references
    description: >-
      One row per firm-year, with per-share figures that we built ourselves and the split that
      followed.
