models:
  - name: jp_payout_rates
    description: >-
      One row per year, with the shares of labelled Tokyo firms that raised their dividend or
      repurchased shares in the year after the decision date.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [year]}}
    columns:
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: firms
        data_type: integer
        description: The number of firms.
      - name: increase_rate
        data_type: double
        description: The share that raised the dividend.
      - name: repurchase_rate
        data_type: double
        description: The share that repurchased; null without repurchase data.
      - name: both_rate
        data_type: double
        description: The share that did both.
      - name: increase_only_rate
        data_type: double
        description: The share that only raised.
      - name: repurchase_only_rate
        data_type: double
        description: The share that only repurchased.
      - name: neither_rate
        data_type: double
        description: The share that did neither.
