with ranked as (
    select
        *,
        floor(10 * {{ mid_rank('probability', 'study, model, year') }})::integer + 1 as decile
    from {{ ref('predictions') }}
    where label is not null
)

select
    study,
    model,
    year,
    decile,
    count(*)::integer as firms,
    {{ finite('avg(probability)') }} as mean_probability,
    avg(label) as event_rate
from ranked
group by all
order by all
