models:
  - name: decided_firms
    description: The rows of candidates that are in their study's universe.

  - name: decision_days
    description: One row per market and day on which some study decides.

  - name: study_designs
    description: >-
      One row per study, without the terms of trade, so that a change to those rebuilds no model
      that has no use for them.
