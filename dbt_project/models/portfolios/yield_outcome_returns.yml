models:
  - name: yield_outcome_returns
    description: >-
      One row per yield tercile and realised outcome. The outcome is hindsight, so no cell can be
      traded.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, yield_leg, outcome]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: yield_leg
        data_type: varchar
        description: "The yield tercile: top, middle or bottom."
      - name: outcome
        data_type: varchar
        description: What happened, in three classes.
      - name: months
        data_type: integer
        description: The number of months.
      - name: mean_monthly_return
        data_type: double
        description: The mean of the cell's equal-weighted monthly returns.
