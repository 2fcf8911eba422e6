models:
  - name: jp_panel
    description: >-
      One row per Tokyo firm and decision year. Features are unscaled and were known on the decision
      date; the outcome columns became known on label_known_on.
    config:
      access: public
      contract: {enforced: true}
    data_tests:
      - is_key: {arguments: {columns: [year, code]}}
    columns:
      - name: year
        data_type: integer
        description: "{{ doc('year') }}"
      - name: code
        data_type: varchar
        description: "{{ doc('code') }}"
      - name: decision_date
        data_type: date
        description: "{{ doc('decision_date') }}"
      - name: name
        data_type: varchar
        description: "{{ doc('name') }}"
      - name: industry
        data_type: varchar
        description: The firm's industry.
      - name: is_industry_backdated
        data_type: boolean
        description: Whether the industry is from after the decision date, for want of a history.
      - name: price
        data_type: double
        description: >-
          The last close by the decision date; the day's mean price where a vendor's close is
          restated.
      - name: market_value
        data_type: double
        description: Price times shares, in yen or yuan.
      - name: traded_value
        data_type: double
        description: Mean daily traded value over 60 days, in yen or yuan.
      - name: last_dps
        data_type: double
        description: The dividend for the year just ended, on the price's share basis.
      - name: forecast_dps
        data_type: double
        description: Management's forecast for the coming year, on the price's share basis.
      - name: realised_dps
        data_type: double
        description: >-
          The dividend paid for the coming year, on the price's share basis. An outcome, not a
          feature.
      - name: sort_yield
        data_type: double
        description: >-
          The yield that portfolios sort on: the forecast yield, or the trailing yield without a
          forecast.
      - name: has_forecast
        data_type: boolean
        description: Whether management had a dividend forecast standing on the decision date.
      - name: statement_period_end
        data_type: date
        description: The end of the period of the latest statement used.
      - name: dividend_disclosed_on
        data_type: date
        description: When last_dps was disclosed.
      - name: forecast_disclosed_on
        data_type: date
        description: When forecast_dps was disclosed.
      - name: had_event_last_year
        data_type: boolean
        description: Whether the event happened the year before.
      - name: label
        data_type: integer
        description: "{{ doc('label') }}"
      - name: label_known_on
        data_type: date
        description: When the label became known.
      - name: outcome
        data_type: varchar
        description: What happened, in three classes.
      - name: outcome_size
        data_type: double
        description: The change in the dividend over the sum of both dividends.
      - name: forecast_yield
        data_type: double
        description: Management's dividend forecast over the price
        config: {meta: {category: Forecast, in_paper: true}}
      - name: forecast_yield_delta
        data_type: double
        description: Change in yield that management forecasts
        config: {meta: {category: Forecast, in_paper: true}}
      - name: forecast_dividend_growth
        data_type: double
        description: Forecast dividend growth
        config: {meta: {category: Forecast}}
      - name: forecast_roa
        data_type: double
        description: Forecast net profit over assets
        config: {meta: {category: Forecast, in_paper: true}}
      - name: forecast_roe
        data_type: double
        description: Forecast net profit over equity
        config: {meta: {category: Forecast, in_paper: true}}
      - name: forecast_operating_margin
        data_type: double
        description: Forecast operating margin
        config: {meta: {category: Forecast, in_paper: true}}
      - name: forecast_roa_growth
        data_type: double
        description: Forecast growth in return on assets
        config: {meta: {category: Forecast, in_paper: true}}
      - name: forecast_roe_growth
        data_type: double
        description: Forecast growth in return on equity
        config: {meta: {category: Forecast, in_paper: true}}
      - name: forecast_profit_growth_5y
        data_type: double
        description: Forecast ordinary profit against that of five years before
        config: {meta: {category: Forecast, in_paper: true}}
      - name: forecast_payout_ratio
        data_type: double
        description: Forecast dividend over forecast profit
        config: {meta: {category: Forecast}}
      - name: payout_ratio
        data_type: double
        description: Dividend over net profit
        config: {meta: {category: Payout, in_paper: true}}
      - name: payout_gap
        data_type: double
        description: Room under a 30% payout, over market value
        config: {meta: {category: Payout}}
      - name: payout_to_usual_profit
        data_type: double
        description: Dividend over ordinary profit after a notional tax
        config: {meta: {category: Payout}}
      - name: dividend_to_equity
        data_type: double
        description: Dividend over equity
        config: {meta: {category: Payout}}
      - name: pays_no_dividend
        data_type: double
        description: Paid no dividend last year
        config: {meta: {category: Payout}}
      - name: log_market_value
        data_type: double
        description: Market value (log)
        config: {meta: {category: Valuation, in_paper: true}}
      - name: price_to_book
        data_type: double
        description: Price to book
        config: {meta: {category: Valuation, in_paper: true}}
      - name: earnings_yield
        data_type: double
        description: Net profit over market value
        config: {meta: {category: Valuation}}
      - name: cash_flow_yield
        data_type: double
        description: Operating cash flow over market value
        config: {meta: {category: Valuation}}
      - name: roa
        data_type: double
        description: Ordinary profit over assets
        config: {meta: {category: Profitability}}
      - name: roe
        data_type: double
        description: Return on equity
        config: {meta: {category: Profitability}}
      - name: ordinary_margin
        data_type: double
        description: Ordinary profit over revenue
        config: {meta: {category: Profitability}}
      - name: is_loss_making
        data_type: double
        description: Made a net loss last year
        config: {meta: {category: Profitability}}
      - name: revenue_growth
        data_type: double
        description: Revenue growth
        config: {meta: {category: Growth}}
      - name: profit_growth
        data_type: double
        description: Ordinary profit growth
        config: {meta: {category: Growth}}
      - name: roe_change
        data_type: double
        description: Change in net profit over equity
        config: {meta: {category: Growth}}
      - name: equity_growth
        data_type: double
        description: Equity growth
        config: {meta: {category: Growth}}
      - name: current_ratio
        data_type: double
        description: Current ratio
        config: {meta: {category: Soundness, in_paper: true}}
      - name: equity_ratio
        data_type: double
        description: Equity over assets
        config: {meta: {category: Soundness, in_paper: true}}
      - name: fixed_to_long_term_capital
        data_type: double
        description: Fixed assets over long-term capital
        config: {meta: {category: Soundness, in_paper: true}}
      - name: debt_to_assets
        data_type: double
        description: Interest-bearing debt over assets
        config: {meta: {category: Soundness, in_paper: true}}
      - name: debt_to_capital
        data_type: double
        description: Interest-bearing debt over debt plus equity
        config: {meta: {category: Soundness, in_paper: true}}
      - name: cash_to_assets
        data_type: double
        description: Cash over assets
        config: {meta: {category: Soundness}}
      - name: retained_to_assets
        data_type: double
        description: Retained earnings over assets
        config: {meta: {category: Soundness}}
      - name: results_season_return
        data_type: double
        description: Return over the results season
        config: {meta: {category: Market}}
      - name: return_20d
        data_type: double
        description: 20-day return
        config: {meta: {category: Market}}
      - name: return_60d
        data_type: double
        description: 60-day return
        config: {meta: {category: Market, in_paper: true}}
      - name: return_120d
        data_type: double
        description: 120-day return
        config: {meta: {category: Market}}
      - name: return_240d
        data_type: double
        description: 240-day return
        config: {meta: {category: Market, in_paper: true}}
      - name: volatility_240d
        data_type: double
        description: Daily volatility over 240 days
        config: {meta: {category: Market, in_paper: true}}
      - name: variance_240d
        data_type: double
        description: Daily variance over 240 days
        config: {meta: {category: Market, in_paper: true}}
      - name: share_turnover
        data_type: double
        description: A year's traded value over market value
        config: {meta: {category: Market, in_paper: true}}
      - name: foreign_ownership
        data_type: double
        description: Share held by foreigners
        config: {meta: {category: Ownership, in_paper: true}}
      - name: individual_ownership
        data_type: double
        description: Share held by individuals
        config: {meta: {category: Ownership, in_paper: true}}
      - name: increase_1y
        data_type: double
        description: Raised the dividend last year
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: no_change_1y
        data_type: double
        description: Kept the dividend last year
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: cut_1y
        data_type: double
        description: Cut the dividend last year
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: positive_surprise_1y
        data_type: double
        description: Paid more than forecast last year
        config: {meta: {category: Surprise history, in_paper: true}}
      - name: negative_surprise_1y
        data_type: double
        description: Paid less than forecast last year
        config: {meta: {category: Surprise history, in_paper: true}}
      - name: dividend_yield_1y
        data_type: double
        description: Dividend yield last year
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: dividend_growth_1y
        data_type: double
        description: Dividend growth last year
        config: {meta: {category: Dividend history}}
      - name: increase_2y
        data_type: double
        description: Raised the dividend two years ago
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: no_change_2y
        data_type: double
        description: Kept the dividend two years ago
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: cut_2y
        data_type: double
        description: Cut the dividend two years ago
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: positive_surprise_2y
        data_type: double
        description: Paid more than forecast two years ago
        config: {meta: {category: Surprise history, in_paper: true}}
      - name: negative_surprise_2y
        data_type: double
        description: Paid less than forecast two years ago
        config: {meta: {category: Surprise history, in_paper: true}}
      - name: dividend_yield_2y
        data_type: double
        description: Dividend yield two years ago
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: dividend_growth_2y
        data_type: double
        description: Dividend growth two years ago
        config: {meta: {category: Dividend history}}
      - name: increase_3y
        data_type: double
        description: Raised the dividend three years ago
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: no_change_3y
        data_type: double
        description: Kept the dividend three years ago
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: cut_3y
        data_type: double
        description: Cut the dividend three years ago
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: positive_surprise_3y
        data_type: double
        description: Paid more than forecast three years ago
        config: {meta: {category: Surprise history, in_paper: true}}
      - name: negative_surprise_3y
        data_type: double
        description: Paid less than forecast three years ago
        config: {meta: {category: Surprise history, in_paper: true}}
      - name: dividend_yield_3y
        data_type: double
        description: Dividend yield three years ago
        config: {meta: {category: Dividend history, in_paper: true}}
      - name: dividend_growth_3y
        data_type: double
        description: Dividend growth three years ago
        config: {meta: {category: Dividend history}}
      - name: final_share
        data_type: double
        description: The year-end instalment's share of the dividend
        config: {meta: {category: Dividend history}}
      - name: final_share_change
        data_type: double
        description: Change in the year-end instalment's share
        config: {meta: {category: Dividend history}}
      - name: final_growth
        data_type: double
        description: Growth of the year-end instalment
        config: {meta: {category: Dividend history}}
      - name: pays_interim
        data_type: double
        description: Pays an interim dividend
        config: {meta: {category: Dividend history}}
      - name: yield_change
        data_type: double
        description: Change in dividend yield over a year
        config: {meta: {category: Dividend history}}
      - name: dividend_acceleration
        data_type: double
        description: Dividend growth less that of the year before
        config: {meta: {category: Dividend history}}
      - name: increase_share
        data_type: double
        description: Share of recent years with a rise
        config: {meta: {category: Dividend history}}
      - name: no_change_share
        data_type: double
        description: Share of recent years with no change
        config: {meta: {category: Dividend history}}
      - name: increase_streak
        data_type: double
        description: Years of rises in a row
        config: {meta: {category: Dividend history}}
      - name: no_change_streak
        data_type: double
        description: Years of no change in a row
        config: {meta: {category: Dividend history}}
      - name: dividend_to_peak
        data_type: double
        description: Last dividend over its recent peak
        config: {meta: {category: Dividend history}}
      - name: forecast_bias
        data_type: double
        description: Mean gap between dividends paid and forecast
        config: {meta: {category: Surprise history}}
      - name: repurchase_1y
        data_type: double
        description: Repurchased shares last year
        config: {meta: {category: Repurchases, in_paper: true}}
      - name: repurchase_yield_1y
        data_type: double
        description: Repurchases last year over market value
        config: {meta: {category: Repurchases, in_paper: true}}
      - name: repurchase_2y
        data_type: double
        description: Repurchased shares two years ago
        config: {meta: {category: Repurchases, in_paper: true}}
      - name: repurchase_yield_2y
        data_type: double
        description: Repurchases two years ago over market value
        config: {meta: {category: Repurchases, in_paper: true}}
      - name: repurchase_3y
        data_type: double
        description: Repurchased shares three years ago
        config: {meta: {category: Repurchases, in_paper: true}}
      - name: repurchase_yield_3y
        data_type: double
        description: Repurchases three years ago over market value
        config: {meta: {category: Repurchases, in_paper: true}}
