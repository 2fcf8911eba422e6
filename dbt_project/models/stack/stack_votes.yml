models:
  - name: stack_votes
    description: >-
      One row per yearly search and feature that was under half missing, with its five votes. Four
      make subset 1.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [study, search_year, feature]}}
    columns:
      - name: study
        data_type: varchar
        description: "{{ doc('study') }}"
      - name: search_year
        data_type: integer
        description: >-
          The search's year: it trains up to two years before, and validates on the year before.
      - name: feature
        data_type: varchar
        description: "{{ doc('feature') }}"
      - name: votes
        data_type: integer
        description: The number of votes, out of five.
      - name: is_selected
        data_type: boolean
        description: Whether it is in subset 1.
      - name: has_anova_vote
        data_type: boolean
        description: Its F test passes at a family-wise error of 5%.
      - name: has_mic_vote
        data_type: boolean
        description: Its MIC is above the median.
      - name: has_information_vote
        data_type: boolean
        description: Its information value is above the median.
      - name: has_lasso_vote
        data_type: boolean
        description: It survives elimination to half by L1 logistic regression.
      - name: has_forest_vote
        data_type: boolean
        description: It survives elimination to half by a random forest.
      - name: f_value
        data_type: double
        description: The ANOVA F statistic.
      - name: mic
        data_type: double
        description: The maximal information coefficient.
      - name: information_value
        data_type: double
        description: The information value of its best ten bins.
      - name: lower_bound
        data_type: double
        description: The training rows' 1st percentile, scaled to 0.
      - name: median_value
        data_type: double
        description: The training rows' median, which fills gaps.
      - name: upper_bound
        data_type: double
        description: The training rows' 99th percentile, scaled to 1.
