with paper_firms as (
    select study, year, code, industry
    from {{ ref('study_panel') }}
    inner join {{ ref('studies') }} using (study)
    where follows_japanese_paper
)

select
    study,
    year,
    code,
    'industry: ' || industries.industry as feature,
    (paper_firms.industry = industries.industry)::double as value,
    'Industry' as category,
    'In the industry ' || industries.industry as definition,
    true as is_in_paper
from paper_firms
inner join
    (select distinct study, year, industry from paper_firms) as industries
    using (study, year)
where industries.industry is not null
