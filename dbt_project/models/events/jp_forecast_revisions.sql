with revisions as (
    select year, {{ dividend_change('realised_dps', 'forecast_dps') }} as revision
    from {{ ref('jp_panel') }}
)

select
    year,
    count(*)::integer as firms,
    avg((revision = 1)::integer) as upward_rate,
    avg((revision = 0)::integer) as unchanged_rate,
    avg((revision = -1)::integer) as downward_rate
from revisions
where revision is not null
group by year
order by year
