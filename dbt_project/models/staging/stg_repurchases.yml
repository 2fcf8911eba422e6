models:
  - name: stg_repurchases
    description: One row per disclosed repurchase.
