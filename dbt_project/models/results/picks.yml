models:
  - name: picks
    description: One row per firm scored by the signal model on the latest decision date.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, code]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: name
        data_type: varchar
        description: "{{ doc('name') }}"
      - name: probability
        data_type: double
        description: The predicted probability of the event.
      - name: rank
        data_type: integer
        description: 1 is the likeliest firm; equal probabilities share a rank.
      - name: model
        data_type: varchar
        description: "{{ doc('model') }}"
      - name: decision_date
        data_type: date
        description: "{{ doc('decision_date') }}"
      - name: is_flagged
        data_type: boolean
        description: >-
          Whether the model calls the event: above 0.5 for the Japanese paper's models, else by a
          rule for the best F1.
      - name: industry
        data_type: varchar
        description: The firm's industry.
      - name: sort_yield
        data_type: double
        description: >-
          The yield that portfolios sort on: the forecast yield, or the trailing yield without a
          forecast.
      - name: has_forecast
        data_type: boolean
        description: Whether management had a dividend forecast standing on the decision date.
      - name: forecast
        data_type: varchar
        description: "The direction of management's forecast: increase, no_change or cut."
      - name: is_unforecast_rise
        data_type: boolean
        description: Likelier than not to raise, although management forecasts no rise.
      - name: combined_leg
        data_type: varchar
        description: The firm's leg of the combined strategy, if any.
      - name: reasons
        data_type: varchar
        description: The three largest contributions, in words; + raises the probability.
      - name: is_simulated
        data_type: boolean
        description: Whether the data is simulated.
      - name: is_preview
        data_type: boolean
        description: Whether the decision date was still to come.
