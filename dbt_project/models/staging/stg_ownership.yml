models:
  - name: stg_ownership
    description: One row per disclosure of a firm's ownership.
