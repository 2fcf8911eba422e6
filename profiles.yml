payoutlab:
  target: workspace
  outputs:
    # Each build starts empty and private, so it can never publish a mix of two builds.
    workspace: &workspace
      type: duckdb
      path: ":memory:"
      threads: 2
      config_options:
        autoinstall_known_extensions: false
      plugins:
        - module: payoutlab.dbt_bridge.plugin
    # Keeps every model between commands, for work on single models. It never publishes.
    scratch:
      <<: *workspace
      path: scratch.duckdb
