with accounted as (
    select study, year, code from {{ ref('study_panel') }}
    union all
    select study, year, code from {{ ref('exclusions') }}
)

select study, year, code
from {{ ref('firm_snapshots') }}
inner join {{ ref('studies') }} using (market)
semi join {{ ref('study_panel') }} using (study)
left join accounted using (study, year, code)
group by all
having count(accounted.code) != 1
