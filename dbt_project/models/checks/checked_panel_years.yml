models:
  - name: checked_panel_years
    description: One row per study and year, for the panel_years suite.
