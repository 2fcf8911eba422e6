models:
  - name: paid_plans
    description: One row per firm and ex-date of a plan that was carried out.
