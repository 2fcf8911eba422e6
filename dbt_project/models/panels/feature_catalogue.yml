models:
  - name: feature_catalogue
    description: One row per study and feature that its models may use.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, feature]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: feature
        data_type: varchar
        description: "{{ doc('feature') }}"
      - name: category
        data_type: varchar
        description: The feature's family.
      - name: definition
        data_type: varchar
        description: The feature in words.
      - name: is_in_paper
        data_type: boolean
        description: Whether the Japanese paper's models use it.
