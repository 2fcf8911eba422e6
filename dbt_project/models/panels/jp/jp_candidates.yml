models:
  - name: jp_candidates
    description: Every Tokyo firm on each decision date, with the reason it is left out, if any.
