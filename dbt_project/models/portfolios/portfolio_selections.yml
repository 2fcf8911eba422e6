models:
  - name: portfolio_selections
    description: One row per firm sorted into a portfolio on its decision date.
