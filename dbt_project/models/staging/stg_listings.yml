models:
  - name: stg_listings
    description: One row per version of a firm's listing.
