models:
  - name: jp_labels
    description: One row per firm-year whose next dividend is disclosed and comparable.
