name: payoutlab
profile: payoutlab
require-dbt-version: [">=1.11.0", "<1.12.0"]

model-paths: [dbt_project/models]
macro-paths: [dbt_project/macros]
test-paths: [dbt_project/tests]

flags:
  send_anonymous_usage_stats: false
  skip_nodes_if_on_run_start_fails: true
  require_generic_test_arguments_property: true

on-run-start: "{{ require_inputs() }}"
on-run-end: "{{ publish(results) }}"

models:
  payoutlab:
    +materialized: table
    staging:
      +materialized: view

vars:
  # A study is a panel model plus these settings; see docs/architecture.md.
  studies:
    jp_dividend_increase:
      title: Dividend increases in Tokyo
      market: jp
      panel: jp_panel
      main_model: xgboost
      follows_japanese_paper: true
      learners:
        [ensemble, xgboost, logistic, random_forest, svm, knn, forecast_sign, xgboost_forecast_only]
    cn_stock_dividend:
      title: High stock dividends in China
      market: cn
      panel: cn_panel
      main_model: adaptive_stack
      learners: [ensemble, adaptive_stack, xgboost, logistic]
    jp_share_repurchase:
      title: Share repurchases in Tokyo
      market: jp
      panel: jp_repurchase_panel
      main_model: ensemble
      learners: [ensemble]
  # With fewer events or non-events than this, a year's AUC would be noise.
  min_events_to_score: 15
  cost_rates: [0.0, 0.001, 0.003, 0.005, 0.008]
