models:
  - name: loaded_splits
    description: One row per split, however often it was loaded, and whatever `as_of` is.
  - name: stg_splits
    description: One row per split that was announced or had gone ex by `as_of`.

unit_tests:
  - name: a_split_counts_once_from_its_first_announcement
    description: >-
      A's later load stands. B is in three filings, and a vendor gives it a day later. C splits twice.
    model: loaded_splits
    given:
      - input: source('inputs', 'splits')
        format: csv
        rows: |
          code,ex_date,announced_on,ratio,load_id
          A,2020-01-06,,2,1
          A,2020-01-06,,3,2
          B,2020-03-30,2020-01-31,2,1
          B,2020-03-30,2020-05-12,2,1
          B,2020-03-30,2020-08-05,2,2
          B,2020-03-31,,2,3
          C,2020-03-30,,2,1
          C,2020-09-29,,2,1
    expect:
      format: csv
      rows: |
        code,ratio,ex_date,known_on
        A,3,2020-01-06,2020-01-06
        B,2,2020-03-31,2020-01-31
        C,2,2020-03-30,2020-03-30
        C,2,2020-09-29,2020-09-29
