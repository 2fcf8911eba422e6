models:
  - name: score_steps
    description: >-
      One row per model, year, sample and distinct score, with running counts from the top.
