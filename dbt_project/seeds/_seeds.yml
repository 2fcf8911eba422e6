seeds:
  - name: boards
    description: The board that a code is listed on. The longest prefix that fits decides.
    config:
      column_types: {code_prefix: varchar}
    columns:
      - name: market
        description: "{{ doc('market') }}"
      - name: code_prefix
        description: The first digits of a code.
      - name: board
        description: The board.

  - name: board_rules
    description: >-
      Each board's rules, from the day that they took effect. A market with no row has no limits.
    config:
      column_types: {price_limit: double, special_limit: double, high_plan_ratio: double}
    columns:
      - name: market
        description: "{{ doc('market') }}"
      - name: board
        description: The board.
      - name: valid_from
        description: The first day of these rules.
      - name: price_limit
        description: The largest move allowed in a day.
      - name: special_limit
        description: The same for a stock under special treatment.
      - name: high_plan_ratio
        description: New shares per share from which the exchange calls a plan high.

  - name: price_bands
    description: Price limits that are amounts, as Tokyo's have stood since 2010.
    columns:
      - name: market
        description: "{{ doc('market') }}"
      - name: lowest_close
        description: The lowest previous close of the band.
      - name: largest_step
        description: The largest move allowed in a day, in the market's currency.

  - name: settlement_cycles
    description: When stocks go ex. In a market with no row they do on the record date.
    columns:
      - name: market
        description: "{{ doc('market') }}"
      - name: first_record_date
        description: The first record date of this cycle.
      - name: ex_days_before
        description: Trading days from the ex-date to the record date.

  - name: input_needs
    description: What each study model needs, and what is lost without it.
    columns:
      - name: study_model
        description: The study model; blank for all.
      - name: input
        description: The input.
      - name: consequence
        description: What follows if it is not loaded.

  - name: stamp_duties
    description: Taxes on trades, from the day that they took effect. A market with no row has none.
    config:
      column_types: {purchase_duty: double, sale_duty: double}
    columns:
      - name: market
        description: "{{ doc('market') }}"
      - name: valid_from
        description: The first day of these rates.
      - name: purchase_duty
        description: The share of a purchase's value that is due.
      - name: sale_duty
        description: The share of a sale's value that is due.

  - name: order_sizes
    description: Each board's rules for orders. One with no row trades whole lots of `lot_size`.
    config:
      column_types: {min_shares: integer, share_step: integer, sells_odd_lots: boolean}
    columns:
      - name: market
        description: "{{ doc('market') }}"
      - name: board
        description: The board.
      - name: min_shares
        description: The smallest order; blank for one lot.
      - name: share_step
        description: The step between larger orders; blank for one lot.
      - name: sells_odd_lots
        description: Whether an odd remainder may be sold with the rest of a holding.
