models:
  - name: entry_obstacles
    description: One row per firm that could not be bought at the entry close.
