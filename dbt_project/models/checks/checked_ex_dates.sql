with splits as (
    select market, code, split.ex_date as date, split.ratio
    from (select market, code, unnest(splits) as split from {{ ref('split_histories') }})
    -- A smaller split cannot be told from an ordinary day's move.
    where abs(ln(split.ratio)) > 0.25
)

select
    market as subject,
    (close_move / ln(ratio) < -0.5)::integer as close_follows_split,
    (ln(1 + coalesce(quoted_return, implausible_return)) / ln(ratio) > -0.5)::integer
        as return_ignores_split
from splits
inner join {{ ref('daily_returns') }} using (market, code, date)
