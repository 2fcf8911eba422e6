-- An adjusted close outruns the close on an ex-date, by the dividend paid.
with steps as (
    select
        code,
        date,
        1 - exp(close_move::double) / (1 + quoted_return) as step,
        step * close / exp(close_move::double) * {{ split_factor('date - 1') }} as base_cash
    from {{ ref('daily_returns') }}
    left join {{ ref('split_histories') }} using (market, code)
    where market = 'jp' and month(date) in (3, 9) and step between 0.001 and 0.15
)

select
    code,
    make_date(year(date + interval 6 month), 3, 31) as fiscal_year_end,
    coalesce(sum(base_cash) filter (month(date) = 3), 0) / sum(base_cash) as implied_final_share
from steps
group by all
