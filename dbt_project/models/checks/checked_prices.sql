select
    market as subject,
    market,
    code,
    min(close) as lowest_close,
    count(implausible_return) / count(*) as implausible_share
from {{ ref('daily_returns') }}
group by all
