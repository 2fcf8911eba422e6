models:
  - name: announcement_returns
    description: One row per trading day from 20 before an event's announcement to 20 after.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, relative_day]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: relative_day
        data_type: integer
        description: Trading days from the announcement.
      - name: firms
        data_type: integer
        description: The number of firms.
      - name: abnormal_return
        data_type: double
        description: The mean return less the equal-weighted market's.
      - name: cumulative_abnormal_return
        data_type: double
        description: The running sum of abnormal_return.
