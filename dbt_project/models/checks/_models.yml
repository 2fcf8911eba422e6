models:
  - name: blocking_checks
    description: >-
      The rows of data_checks that stop a build. The fits wait for this table, because it is empty
      after every sound load, and so gives them no reason to run again.

  - name: checked_ex_dates
    description: One row per large split, for the ex_dates suite.

  - name: checked_panels
    description: One row per firm-year, for the panel suite.

  - name: input_dates
    description: One row per input, market, load and day, counting its rows.

  - name: run_expectations
    description: Runs the Great Expectations suites.
