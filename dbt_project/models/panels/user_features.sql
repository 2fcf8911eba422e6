-- A value older than this belongs to an earlier decision.
{% set max_age_days = 400 %}

select market, year, code, 'user: ' || feature as feature, arg_max(value, known_on) as value
from {{ ref('stg_features') }}
inner join {{ ref('decision_dates') }} using (market)
where decision_date - known_on between 0 and {{ max_age_days }}
group by all
