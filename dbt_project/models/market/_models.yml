models:
  - name: repeated_years
    description: One row per firm and calendar year in which some day has two bars.

  - name: market_conventions
    description: >-
      One row per market, without the choices that only portfolios read, so that a change to those
      rebuilds no feature.
