models:
  - name: scored_samples
    description: Every set of scores that metrics are computed for.
