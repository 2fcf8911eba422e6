models:
  - name: warehouse_info
    description: One row that describes this build.
    config:
      access: public
      contract: {enforced: true}
    columns:
      - name: is_simulated
        data_type: boolean
        description: Whether the data is simulated.
      - name: built_at
        data_type: timestamp
        description: When the build ran, in UTC.
      - name: as_of
        data_type: date
        description: The setting as_of, if any.
      - name: preview_market
        data_type: varchar
        description: The market whose newest year is a preview, if any.
      - name: build_fingerprint
        data_type: varchar
        description: A hash of the inputs, settings and code.
      - name: payoutlab_version
        data_type: varchar
        description: The version that built it.
      - name: settings
        data_type: varchar
        description: The settings, as JSON.
      - name: input_fingerprint
        data_type: varchar
        description: A hash of the loaded files.
