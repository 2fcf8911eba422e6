models:
  - name: input_needs
    description: One row per input that a market's studies use, with what its absence costs.
