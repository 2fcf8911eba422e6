models:
  - name: latest_quotes
    description: One row per stock, with the terms on which it traded at its market's last close.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [market, code]}}
    columns:
      - name: market
        data_type: varchar
        description: "{{ doc('market') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: name
        data_type: varchar
        description: "{{ doc('name') }}"
      - name: quoted_on
        data_type: date
        description: The market's last day with prices for over a quarter of its firms.
      - name: price
        data_type: double
        description: The stock's last close, as traded.
      - name: traded_value
        data_type: double
        description: The mean value traded a day, over the market's last 20 days.
      - name: obstacle
        data_type: varchar
        description: halted, bad price, limit up or limit down; null if it traded freely.
      - name: min_shares
        data_type: integer
        description: The smallest order.
      - name: share_step
        data_type: integer
        description: The step between larger orders.
      - name: sells_odd_lots
        data_type: boolean
        description: Whether an odd remainder may be sold with the rest of a holding.
      - name: purchase_duty
        data_type: double
        description: The stamp duty on a purchase, as a share of its value.
      - name: sale_duty
        data_type: double
        description: The same for a sale.

unit_tests:
  - name: each_stock_trades_on_its_boards_terms
    description: >-
      A did not trade on the last day, B closed at its limit, and C is on a board with its own lots.
    model: latest_quotes
    given:
      - input: ref('trading_days')
        format: csv
        rows: |
          market,date,day_number
          cn,2023-08-25,1
          cn,2023-08-28,2
      - input: ref('daily_returns')
        format: csv
        rows: |
          market,code,date,close,volume,is_traded
          cn,A,2023-08-25,10,5,true
          cn,B,2023-08-25,10,5,true
          cn,B,2023-08-28,11,10,true
          cn,C,2023-08-28,20,,true
      - input: ref('market_conventions')
        format: csv
        rows: |
          market,lot_size
          cn,100
      - input: ref('stg_listings')
        rows: []
      - input: ref('firm_boards')
        format: csv
        rows: |
          market,code,board
          cn,C,star
      - input: ref('order_sizes')
        format: csv
        rows: |
          market,board,min_shares,share_step
          cn,star,200,1
      - input: ref('limit_closes')
        format: csv
        rows: |
          market,code,date,direction
          cn,B,2023-08-28,1
      - input: ref('stamp_duties')
        format: csv
        rows: |
          market,valid_from,sale_duty
          cn,2008-09-19,0.001
          cn,2023-08-28,0.0005
    expect:
      format: csv
      rows: |
        code,price,traded_value,obstacle,min_shares,share_step,sale_duty
        A,10,50,halted,100,100,0.0005
        B,11,80,limit up,100,100,0.0005
        C,20,,,200,1,0.0005

  - name: a_stray_later_bar_halts_no_other_stock
    description: Only A has a price on the last day.
    model: latest_quotes
    given:
      - input: ref('trading_days')
        rows:
          - {market: jp, date: 2024-12-24, day_number: 1}
          - {market: jp, date: 2024-12-25, day_number: 2}
      - input: ref('daily_returns')
        format: csv
        rows: |
          market,code,date,close,is_traded
          jp,A,2024-12-24,10,true
          jp,B,2024-12-24,10,true
          jp,C,2024-12-24,10,true
          jp,D,2024-12-24,10,true
          jp,A,2024-12-25,11,true
      - {input: ref('market_conventions'), rows: [{market: jp}]}
      - {input: ref('stg_listings'), rows: []}
      - {input: ref('firm_boards'), rows: []}
      - {input: ref('order_sizes'), rows: []}
      - {input: ref('limit_closes'), rows: []}
      - {input: ref('stamp_duties'), rows: []}
    expect:
      format: csv
      rows: |
        code,price,obstacle
        A,11,
        B,10,
        C,10,
        D,10,
