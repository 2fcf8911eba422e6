with factors as ({{ known_rows('factors', 'last_day(month)') }}
)

-- Momentum comes in a file of its own, so each factor takes its last value.
select
    market,
    source,
    currency,
    last_day(month) as month,
    arg_max(columns(['mkt', 'smb', 'hml', 'rmw', 'cma', 'mom', 'rf']), load_id)
from factors
group by all
