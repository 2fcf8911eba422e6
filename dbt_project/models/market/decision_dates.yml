models:
  - name: decision_dates
    description: One row per market and year, with the dates of its decision and holding period.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [market, year]}}
    columns:
      - name: market
        data_type: varchar
        description: "{{ doc('market') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: decision_date
        data_type: date
        description: "{{ doc('decision_date') }}"
      - name: hold_until
        data_type: date
        description: The last day of the holding period.
      - name: is_held_all_year
        data_type: boolean
        description: Whether the holding period runs up to the next decision.
      - name: entry_date
        data_type: date
        description: The first trading day after the decision date; positions open at its close.
      - name: decision_day_number
        data_type: bigint
        description: The count of trading days up to the decision date.
