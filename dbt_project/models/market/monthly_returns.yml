models:
  - name: monthly_returns
    description: >-
      One row per stock and month with a total return. A month with a bad price, no trade or an
      unknown dividend has no row; the newest month is to date.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [market, code, month]}}
    columns:
      - name: market
        data_type: varchar
        description: "{{ doc('market') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: month
        data_type: date
        description: "{{ doc('month') }}"
      - name: total_return
        data_type: double
        description: The month's return with dividends, as a decimal.
