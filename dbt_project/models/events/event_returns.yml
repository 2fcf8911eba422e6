models:
  - name: event_returns
    description: >-
      One row per event year and year from three before to three after, with the event firms' mean
      return over that of the event year's panel. The firms are chosen with hindsight.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, sample, year, relative_year]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: sample
        data_type: varchar
        description: all, or none_the_year_before for firms without the event a year earlier.
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: relative_year
        data_type: integer
        description: Years from the event year.
      - name: firms
        data_type: integer
        description: The number of firms.
      - name: adjusted_return
        data_type: double
        description: The mean twelve-month return less the panel's.
