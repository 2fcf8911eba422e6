with repurchases as ({{ known_rows('repurchases', 'disclosed_on') }}
)

select distinct * exclude (load_id)
from repurchases
qualify load_id = max(load_id) over (partition by market, code, disclosed_on)
