with firms as (
    select year, label = 1 as raised, repurchase_amount > 0 as repurchased
    from {{ ref('jp_panel') }}
    left join
        (select * from {{ ref('jp_repurchase_years') }} where years_back = 0)
        using (year, code)
    where label is not null
)

select
    year,
    count(*)::integer as firms,
    avg(raised::integer) as increase_rate,
    avg(repurchased::integer) as repurchase_rate,
    {% for name, (raised, repurchased) in {
        'both': (true, true), 'increase_only': (true, false),
        'repurchase_only': (false, true), 'neither': (false, false)
    }.items() %}
    avg((raised = {{ raised }} and repurchased = {{ repurchased }})::integer)
    filter (repurchased is not null) as {{ name }}_rate{{ ',' if not loop.last }}

{% endfor %}
from firms
group by year
order by year
