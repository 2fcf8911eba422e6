models:
  - name: compare_models
    description: Runs DeLong's test on each pair of models.
