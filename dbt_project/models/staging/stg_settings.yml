models:
  - name: stg_settings
    description: The workspace's settings, as one row.
