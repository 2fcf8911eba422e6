with cells as (
    select study, leg as yield_leg, outcome, month, avg(total_return) as total_return
    from {{ ref('portfolio_members') }}
    inner join (select study, market, year, code, outcome from {{ ref('study_panel') }})
        using (study, year, code)
    inner join {{ ref('holding_returns') }} using (market, year, code)
    where strategy = 'yield' and outcome is not null
    group by all
)

select
    study,
    yield_leg,
    outcome,
    count(*)::integer as months,
    {{ finite('avg(total_return)') }} as mean_monthly_return
from cells
group by all
order by all
