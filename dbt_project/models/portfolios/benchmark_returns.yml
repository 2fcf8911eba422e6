models:
  - name: benchmark_returns
    description: One row per study and month held, over the same days as its portfolios.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, month]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: month
        data_type: date
        description: "{{ doc('month') }}"
      - name: benchmark
        data_type: varchar
        description: The total-return index's name, or equal-weighted universe.
      - name: benchmark_return
        data_type: double
        description: The benchmark's return.
