models:
  - name: decision_dates
    description: One row per market and year, with the dates of its decision and holding period.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [market, year]}}
    columns:
      - name: market
        data_type: varchar
        description: "{{ doc('market') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: decision_date
        data_type: date
        description: "{{ doc('decision_date') }}"
      - name: hold_until
        data_type: date
        description: The last day of the holding period.
      - name: is_held_all_year
        data_type: boolean
        description: Whether the holding period runs up to the next decision.
      - name: entry_date
        data_type: date
        description: The first trading day after the decision date; positions open at its close.
      - name: decision_day_number
        data_type: bigint
        description: The count of trading days up to the decision date.
      - name: is_preview
        data_type: boolean
        description: Whether the decision date was still to come.

unit_tests:
  - name: decisions_need_prices_up_to_their_date
    description: >-
      A Sunday decision needs only Friday's close, entry is strictly later, and a year whose
      prices stop short has none.
    model: decision_dates
    given:
      - input: ref('trading_days')
        format: csv
        rows: |
          market,date,day_number
          jp,2019-05-31,1
          jp,2019-06-03,2
          jp,2020-05-29,3
          cn,2019-10-31,1
          cn,2019-11-04,2
          cn,2019-11-05,3
          cn,2020-10-30,4
      - input: ref('stg_settings')
        format: csv
        rows: |
          known_until,jp_decision_day,cn_threshold
          9999-12-31,05-31,0.5
    expect:
      format: csv
      rows: |
        market,year,decision_date,entry_date,hold_until
        jp,2019,2019-05-31,2019-06-03,2020-05-31
        jp,2020,2020-05-31,,2021-05-31
        cn,2019,2019-11-04,2019-11-05,2020-04-30
