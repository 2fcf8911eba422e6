models:
  - name: cn_labels
    description: One row per firm and fiscal year whose plan, or lack of one, is known.
