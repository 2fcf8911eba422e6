models:
  - name: compared_predictions
    description: The labelled predictions of the years that can be scored.
