models:
  - name: sample_metrics
    description: Classification metrics for each model, year and sample.
