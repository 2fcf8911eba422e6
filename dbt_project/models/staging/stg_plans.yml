models:
  - name: stg_plans
    description: One row per stage of a dividend plan; version 1 is the board's first word.
