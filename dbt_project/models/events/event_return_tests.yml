models:
  - name: event_return_tests
    description: >-
      One row per relative year: a one-sided t-test that event_returns is positive, across event
      years.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, sample, relative_year]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: sample
        data_type: varchar
        description: all, or none_the_year_before for firms without the event a year earlier.
      - name: relative_year
        data_type: integer
        description: Years from the event year.
      - name: years
        data_type: integer
        description: The number of years.
      - name: mean_return
        data_type: double
        description: The mean across event years.
      - name: standard_deviation
        data_type: double
        description: The standard deviation across event years.
      - name: t_stat
        data_type: double
        description: The t-statistic.
      - name: p_value
        data_type: double
        description: The one-sided p-value.
