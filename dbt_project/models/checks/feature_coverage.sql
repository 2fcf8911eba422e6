{% set features = panel_features() | map(attribute='name') | unique | list or ['sort_yield'] %}

with shares as (
    select study, year, count(columns({{ features }})) / count(*)
    from {{ ref('study_panel') }}
    group by study, year
)

select study, year, feature, category, coverage
from shares unpivot (coverage for feature in (columns(* exclude (study, year))))
inner join {{ ref('feature_catalogue') }} using (study, feature)
order by all
