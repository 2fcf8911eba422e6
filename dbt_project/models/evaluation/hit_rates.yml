models:
  - name: hit_rates
    description: >-
      How often the likeliest tenth of firms had the event, beside all firms. One row per year and
      study, by its signal model, and per event of the outlook, six months before the year-end.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [market, study, event, year]}}
    columns:
      - name: market
        data_type: varchar
        description: "{{ doc('market') }}"
      - name: study
        data_type: varchar
        description: A study, or dividend_outlook.
      - name: event
        data_type: varchar
        description: rise, cut or beat for the outlook; for a study, the word event.
      - name: year
        data_type: integer
        description: The study's year, or that in which the outlook's fiscal year ends.
      - name: firms
        data_type: integer
        description: Firms with an outcome.
      - name: base_rate
        data_type: double
        description: The share of them that had the event.
      - name: top_firms
        data_type: integer
        description: Those in the likeliest tenth of their decision date.
      - name: top_hit_rate
        data_type: double
        description: The share of those that had the event.
      - name: guided_hit_rate
        data_type: double
        description: The same share among the firms whose management forecast the event.

unit_tests:
  - name: the_top_tenth_is_chosen_before_outcomes_are_known
    description: >-
      Of 20 firms, 19 and 18 are the top tenth. 19 has no outcome, and 17 does not take its place.
    model: hit_rates
    given:
      - input: ref('predictions')
        format: sql
        rows: |
          select 's' as study, 'm' as model, 2020 as year, date '2020-05-31' as decision_date,
            n::varchar as code, n / 20 as probability, (nullif(n, 19) in (0, 18))::integer as label
          from range(20) as firms (n)
      - input: ref('study_designs')
        rows: [{study: s, market: m, signal_model: m, is_event_forecast: true}]
      - input: ref('study_panel')
        format: sql
        rows: |
          select 's' as study, date '2020-05-31' as decision_date, n::varchar as code,
            4 - n as forecast_yield_delta
          from range(20) as firms (n)
      - input: ref('dividend_outlook')
        rows: []
    expect:
      rows: [{firms: 19, top_firms: 1, top_hit_rate: 1, guided_hit_rate: 0.25}]
