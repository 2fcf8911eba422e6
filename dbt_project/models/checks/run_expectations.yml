models:
  - name: run_expectations
    description: Runs the Great Expectations suites.
