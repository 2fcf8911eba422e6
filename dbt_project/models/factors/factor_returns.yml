models:
  - name: factor_returns
    description: One row per market, source and month, in local currency.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [market, source, month]}}
    columns:
      - name: market
        data_type: varchar
        description: "{{ doc('market') }}"
      - name: source
        data_type: varchar
        description: "{{ doc('source') }}"
      - name: month
        data_type: date
        description: "{{ doc('month') }}"
      - name: mkt
        data_type: double
        description: The market's return over rf.
      - name: smb
        data_type: double
        description: Small less big.
      - name: hml
        data_type: double
        description: High less low book to price.
      - name: rmw
        data_type: double
        description: Robust less weak profitability.
      - name: cma
        data_type: double
        description: Conservative less aggressive asset growth.
      - name: mom
        data_type: double
        description: Winners less losers of months 12 to 2.
      - name: rf
        data_type: double
        description: The local bill return.
      - name: is_rf_assumed_zero
        data_type: boolean
        description: Whether rf is zero for want of a loaded bill rate.
