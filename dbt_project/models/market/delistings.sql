select
    market,
    code,
    arg_max(delisted_on, version) as delisted_on,
    last_day(arg_max(delisted_on, version)) as month,
    arg_max(delisting_return, version) as total_return
from {{ ref('stg_listings') }}
where delisting_return is not null and delisted_on <= {{ setting('known_until') }}
group by all
