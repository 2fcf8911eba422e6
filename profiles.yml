payoutlab:
  target: workspace
  outputs:
    # Models last here between commands. Only a whole, passing build is copied to the warehouse.
    workspace: &workspace
      type: duckdb
      path: >-
        {{ modules.re.split('^~', env_var('PAYOUTLAB_HOME', '') or 'workspace')
        | join(env_var('HOME', '')) }}/cache/build.duckdb
      keep_open: true
      threads: 2
      config_options:
        autoinstall_known_extensions: false
        # A checkpoint after every few models would cost more than the models.
        checkpoint_threshold: 1GB
        # These two double the time of a write, and save a tenth of the space.
        disabled_compression_methods: fsst,alprd
      plugins:
        - module: payoutlab.dbt_bridge.plugin
    # A database of its own, for experiments. It never publishes.
    scratch:
      <<: *workspace
      path: scratch.duckdb
