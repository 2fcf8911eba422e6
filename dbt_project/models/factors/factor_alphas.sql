select
    * exclude (term, estimate, t_stat, p_value, r_squared),
    estimate as alpha,
    {{ finite("columns(['t_stat', 'p_value', 'r_squared'])", 14) }}
from {{ ref('regress_on_factors') }}
where term = 'alpha'
order by all
