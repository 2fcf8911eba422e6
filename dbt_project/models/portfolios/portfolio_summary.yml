models:
  - name: portfolio_summary
    description: One row per portfolio, before costs. Figures are annualised from the months held.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, model, strategy, leg, weighting]}}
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
      - name: is_tradable
        data_type: boolean
        description: False where membership uses hindsight.
      - name: first_month
        data_type: date
        description: The first month held.
      - name: last_month
        data_type: date
        description: The last month held.
      - name: months
        data_type: integer
        description: The number of months.
      - name: annual_return
        data_type: double
        description: Twelve times the mean monthly return.
      - name: annual_volatility
        data_type: double
        description: The annualised standard deviation.
      - name: sharpe
        data_type: double
        description: The annualised Sharpe ratio; a long leg's is over the bill rate.
      - name: annual_excess_return
        data_type: double
        description: Twelve times the mean monthly return over the benchmark.
      - name: information_ratio
        data_type: double
        description: The annualised mean excess return over its standard deviation.
      - name: t_stat
        data_type: double
        description: The t-statistic of the mean excess return.
      - name: break_even_cost
        data_type: double
        description: >-
          The cost rate that leaves no excess return after borrowing; negative if there is none to
          begin with.
      - name: compounded_return
        data_type: double
        description: The compounded return since the start.
      - name: max_drawdown
        data_type: double
        description: The deepest fall from a peak.
      - name: ccrd
        data_type: double
        description: For a spread, the top leg's compounded return less the bottom leg's.
