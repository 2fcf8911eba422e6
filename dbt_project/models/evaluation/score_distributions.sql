select
    study,
    model,
    year,
    label,
    least(floor(probability * 20), 19) / 20 as bin_start,
    count(*)::integer as firms
from {{ ref('predictions') }}
where label is not null
group by all
order by all
