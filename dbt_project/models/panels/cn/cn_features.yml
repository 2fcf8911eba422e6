models:
  - name: cn_features
    description: One row per firm-year, with every feature of cn_panel.
