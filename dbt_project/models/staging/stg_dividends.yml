models:
  - name: stg_dividends
    description: One row per filing of an actual or forecast annual dividend, as four instalments.
