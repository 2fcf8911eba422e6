with splits as ({{ known_rows('splits', 'least(announced_on, ex_date)') }}
)

select
    market,
    code,
    ex_date,
    ratio,
    least(announced_on, ex_date) as known_on
from splits
qualify {{ is_last_load('market, code, ex_date') }}
