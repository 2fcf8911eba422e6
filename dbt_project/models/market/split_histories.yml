models:
  - name: split_histories
    description: One row per firm, listing its splits and stock dividends.
