models:
  - name: filings
    description: >-
      One row per statement, dividend, forecast and plan behind the panels, as it was filed.
    config:
      access: public
      contract: {enforced: true}
    columns:
      - name: market
        data_type: varchar
        description: "{{ doc('market') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: kind
        data_type: varchar
        description: >-
          statement, actual dividend, forecast dividend, earnings forecast or dividend plan.
      - name: period_end
        data_type: date
        description: The end of the period that it reports on.
      - name: disclosed_on
        data_type: date
        description: When it became known.
      - name: figures
        data_type: varchar
        description: Its main figures, in words.
      - name: file
        data_type: varchar
        description: The loaded file's name.
