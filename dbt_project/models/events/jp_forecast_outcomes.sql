select
    {{ direction_name('sign(forecast_yield_delta)::integer') }} as forecast,
    outcome,
    count(*)::integer as firms,
    count(*) / sum(count(*)) over () as share
from {{ ref('jp_panel') }}
where has_forecast and outcome is not null
group by 1, 2
order by 1, 2
