models:
  - name: cn_candidates
    description: Every Chinese firm on each decision date, with the reason it is left out, if any.
