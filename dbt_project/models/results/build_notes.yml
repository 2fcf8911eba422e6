models:
  - name: build_notes
    description: One row per thing that this build lacked or could not do.
    config:
      access: public
      contract: {enforced: true}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: topic
        data_type: varchar
        description: The kind of note.
      - name: note
        data_type: varchar
        description: What is missing, and what that costs.
