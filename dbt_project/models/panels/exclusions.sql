with candidates as (
    select market, year, code, name, exclusion_reason from {{ ref('jp_candidates') }}
    union all
    select market, year, code, name, exclusion_reason from {{ ref('cn_candidates') }}
),

-- A study that lacks only its own data, such as repurchases, has no universe to be left out of.
studies as (
    select *
    from {{ ref('studies') }}
    where
        study in (select study from {{ ref('study_panel') }})
        or market not in (select market from {{ ref('study_panel') }})
)

select study, year, code, name, exclusion_reason as reason
from candidates
inner join studies using (market)
where exclusion_reason is not null
order by all
