models:
  - name: price_links
    description: One row per bar, joined to the bar before it.
