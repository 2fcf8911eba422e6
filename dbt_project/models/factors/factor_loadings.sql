select
    * exclude (months, r_squared, term, estimate, t_stat, p_value),
    term as factor,
    estimate as beta,
    {{ finite("columns(['t_stat', 'p_value'])", 14) }}
from {{ ref('regress_on_factors') }}
where term != 'alpha'
order by all
