models:
  - name: score_distributions
    description: One row per model, year, outcome and probability bin of width 0.05.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, year, label, bin_start]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: label
        data_type: integer
        description: "{{ doc('label') }}"
      - name: bin_start
        data_type: double
        description: The bin's lowest probability.
      - name: firms
        data_type: integer
        description: The number of firms.
