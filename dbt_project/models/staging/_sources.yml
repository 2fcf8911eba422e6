sources:
  - name: inputs
    description: >
      The workspace's Parquet inputs, loads and settings, as payoutlab.dbt_bridge.plugin shows
      them. docs/inputs.md lists the columns.
    tables:
      - name: settings
      - name: loads
      - name: listings
      - name: prices
      - name: statements
      - name: dividends
      - name: splits
      - name: earnings_forecasts
      - name: plans
      - name: ownership
      - name: repurchases
      - name: index_prices
      - name: factors
      - name: exchange_rates
      - name: bill_rates
      - name: features
      - name: audit_runs
      - name: issued_picks
