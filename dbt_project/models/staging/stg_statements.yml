models:
  - name: stg_statements
    description: One row per filing of a statement, dated when it became known.
