models:
  - name: checked_panels
    description: One row per firm-year, for the panel suite.
