models:
  - name: study_panel
    description: All panels in one relation, keyed by study.
