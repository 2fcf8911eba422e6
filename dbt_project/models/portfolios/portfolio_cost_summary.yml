models:
  - name: portfolio_cost_summary
    description: One row per portfolio and cost rate. Figures are annualised from the months held.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, strategy, leg, weighting, cost_rate]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: strategy
        data_type: varchar
        description: "{{ doc('strategy') }}"
      - name: leg
        data_type: varchar
        description: "{{ doc('leg') }}"
      - name: weighting
        data_type: varchar
        description: "{{ doc('weighting') }}"
      - name: cost_rate
        data_type: double
        description: The cost per unit of value traded.
      - name: annual_net_return
        data_type: double
        description: Twelve times the mean net_return.
      - name: net_sharpe
        data_type: double
        description: The Sharpe ratio after trading costs.
      - name: annual_return_after_borrowing
        data_type: double
        description: Twelve times the mean return after trading and borrowing costs.
      - name: sharpe_after_borrowing
        data_type: double
        description: The Sharpe ratio after trading and borrowing costs.
