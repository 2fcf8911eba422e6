with firms as (
    select study, studies.market, year, code, industry, follows_japanese_paper
    from {{ ref('study_panel') }}
    inner join {{ ref('studies') }} using (study)
),

industries as (
    select distinct study, year, industry as indicated
    from firms
    where follows_japanese_paper and industry is not null
),

restated as (select * from {{ ref('restatement_tests') }} where is_restated)

select
    study,
    year,
    code,
    'industry: ' || indicated as feature,
    (industry = indicated)::double as value,
    'Industry' as category,
    'In the industry ' || indicated as definition,
    true as is_in_paper
from firms
inner join industries using (study, year)
union all
select
    study,
    year,
    code,
    feature,
    value,
    'Your own' as category,
    replace(feature, 'user: ', 'Your feature ') as definition,
    false as is_in_paper
from firms
inner join {{ ref('user_features') }} using (market, year, code)
anti join restated using (market, year, feature)
