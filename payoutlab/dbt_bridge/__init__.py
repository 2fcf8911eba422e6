"""What dbt calls: the plugin that opens the workspace, the checks, the folds and publishing."""
