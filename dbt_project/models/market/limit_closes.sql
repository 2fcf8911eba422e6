-- The limit price is rounded to a tick, so the move can differ from the limit by this much.
{% set tolerance = 0.002 %}

with rules as (select * from {{ ref('board_rules') }}),

large_moves as (
    select
        market,
        code,
        date,
        close,
        quoted_return,
        round(close / exp(close_move::double), 1) as last_close
    from {{ ref('daily_returns') }}
    where abs(quoted_return) >= (select min(special_limit) from rules) - {{ tolerance }}
),

flags as (
    select market, code, date, arg_max(is_special_treatment, load_id) as is_flagged
    from {{ ref('stg_prices') }}
    semi join large_moves using (market, code, date)
    group by all
),

on_boards as (
    select moves.market, moves.code, date, quoted_return
    from large_moves as moves
    inner join {{ ref('firm_boards') }} as boards using (market, code)
    left join flags using (market, code, date)
    asof left join {{ ref('listing_states') }} as listings
        on {{ same_firm('moves', 'listings') }} and date >= listings.valid_from
    asof inner join rules
        on moves.market = rules.market and boards.board = rules.board and date >= rules.valid_from
    where
        abs(quoted_return) + {{ tolerance }}
        >= if(coalesce(is_flagged, is_listed_as_special), special_limit, price_limit)
),

-- A band is widened after days without trade, so a larger step than its own is at no limit.
in_bands as (
    select moves.market, code, date, quoted_return
    from large_moves as moves
    asof inner join {{ ref('price_bands') }} as bands
        on moves.market = bands.market and last_close >= lowest_close
    where abs(close - last_close) - largest_step between -0.05 and {{ tolerance }} * close
)

select market, code, date, sign(quoted_return)::integer as direction
from (
    select * from on_boards
    union all
    select * from in_bands
)
