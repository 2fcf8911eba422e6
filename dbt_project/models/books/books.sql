with rules as (select * from {{ ref('book_rules') }})

select study, market, study as calendar, study as universe, true as is_papers, true as long_short
from {{ ref('study_designs') }}
union all
select study, market, calendar, universe, false, long_short from rules
union all
select distinct universe, market, calendar, null, false, false from rules
