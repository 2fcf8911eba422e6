with candidates as (
    select market, year, code, name, exclusion_reason from {{ ref('jp_candidates') }}
    union all
    select market, year, code, name, exclusion_reason from {{ ref('cn_candidates') }}
)

select study, year, code, name, exclusion_reason as reason
from candidates
inner join {{ ref('studies') }} using (market)
where exclusion_reason is not null
order by all
