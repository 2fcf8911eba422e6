with decisions as (select * from {{ ref('decision_dates') }}),

-- A year is the twelve months from its decision date on, and counts only if all are known.
yearly as (
    select market, year as return_year, code, {{ compound('total_return') }} as yearly_return
    from {{ ref('monthly_returns') }}
    inner join decisions using (market)
    where date_diff('month', decision_date + 1, month) between 0 and 11
    group by all
    having count(*) = 12
),

adjusted as (
    select
        study,
        year,
        return_year - year as relative_year,
        label,
        had_event_last_year,
        yearly_return - avg(yearly_return) over (partition by study, year, return_year)
            as adjusted_return
    from {{ ref('study_panel') }}
    inner join yearly using (market, code)
    where abs(return_year - year) <= 3
)

select
    study,
    sample,
    year,
    relative_year,
    count(*)::integer as firms,
    {{ finite('avg(adjusted_return)') }} as adjusted_return
from adjusted
cross join (select unnest(['all', 'none_the_year_before']) as sample)
where label = 1 and (sample = 'all' or not had_event_last_year)
group by all
order by all
