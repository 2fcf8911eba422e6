models:
  - name: quarantine
    description: One row per input row that was set aside, and per price move that was not believed.
    config:
      access: public
      contract: {enforced: true}
    columns:
      - name: input
        data_type: varchar
        description: The input that the row belongs to.
      - name: market
        data_type: varchar
        description: "{{ doc('market') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: date
        data_type: date
        description: The row's date, for dated series.
      - name: file
        data_type: varchar
        description: The loaded file's name.
      - name: source_row
        data_type: bigint
        description: The row's number in that file.
      - name: reason
        data_type: varchar
        description: What is wrong with the row.
