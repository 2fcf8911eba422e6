models:
  - name: cn_plan_history
    description: One row per firm-year, with the features drawn from plans announced by then.
