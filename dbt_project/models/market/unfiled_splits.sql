-- A close that leaps while the adjusted close does not has split. Without an adjusted close, only
-- a leap far past any price limit is taken for one.
with leaps as (
    select market, code, date
    from {{ ref('price_links') }}
    semi join {{ ref('stg_dividends') }} using (market, code)
    where
        abs(ln(close / last_close / coalesce(adjusted_growth, 1)))
        > ln(if(adjusted_growth is null, 1.8, 1.18))
        and is_mean_price is not true
),

on_file as (
    select market, code, unnest(splits, recursive := true) from {{ ref('split_histories') }}
),

-- The doubt ends with the split's filing, or with a whole year's dividend on the new shares.
endings as (
    select leaps.*, known_on
    from leaps
    left join on_file
        on {{ same_firm('leaps', 'on_file') }} and ex_date between date - 7 and date + 7
    union all
    select leaps.*, disclosed_on
    from leaps
    inner join {{ ref('stg_dividends') }} using (market, code)
    where kind = 'actual' and instalments is not null and fiscal_year_start - 7 >= date
)

select market, code, date, coalesce(min(known_on), '9999-12-31') as settled_on
from endings
group by all
having settled_on > date
