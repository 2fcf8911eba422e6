select * from {{ ref('newly_issued_picks') }}
union all by name
select * from {{ source('inputs', 'issued_picks') }}
order by study, year, issued_at, rank, code
