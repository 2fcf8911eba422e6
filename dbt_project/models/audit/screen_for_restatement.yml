models:
  - name: screen_for_restatement
    description: Runs the restatement test.
