models:
  - name: survivorship
    description: One row per study, measuring how many of its past firms have left the market.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: firm_years
        data_type: integer
        description: Panel rows before the newest year.
      - name: exit_rate
        data_type: double
        description: The share whose firm stopped trading for good within two years.
      - name: unlabelled_share
        data_type: double
        description: The share without a label.
      - name: unlabelled_share_of_leavers
        data_type: double
        description: The same, among firms that have stopped trading.
