models:
  - name: issued_differences
    description: >-
      One row per issued pick that today's rebuild does not repeat, with what has changed since.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, year, code]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: kind
        data_type: varchar
        description: live (within 7 days of the decision date), backfilled, preview or simulated.
      - name: issued_probability
        data_type: double
        description: The probability issued; null if the firm was not scored then.
      - name: rebuilt_probability
        data_type: double
        description: Today's; null if the firm is not scored now.
      - name: added_loads
        data_type: varchar[]
        description: Loads since the issue that have rows known by its decision date.
      - name: withdrawn_loads
        data_type: varchar[]
        description: Loads that the issue used and that have been undone.
      - name: has_other_settings
        data_type: boolean
        description: Whether the settings have changed.
      - name: has_other_version
        data_type: boolean
        description: Whether payoutlab's version has changed.
