select
    study,
    model,
    strategy,
    leg,
    year,
    code,
    1 / count(*) over (partition by study, model, strategy, leg, year) as weight
from {{ ref('portfolio_selections') }}
anti join {{ ref('unfilled_orders') }} using (study, year, code)
order by all
