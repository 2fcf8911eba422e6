models:
  - name: jp_repurchase_panel
    description: >-
      jp_panel, with a repurchase in the twelve months after the decision date as its event. Empty
      without repurchase data.
    config:
      access: public
    data_tests:
      - is_key: {arguments: {columns: [year, code]}}
