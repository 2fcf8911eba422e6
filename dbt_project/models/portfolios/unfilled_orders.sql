select study, model, strategy, leg, year, code, reason
from {{ ref('portfolio_selections') }}
inner join {{ ref('studies') }} using (study)
inner join {{ ref('entry_obstacles') }} using (market, year, code)
order by all
