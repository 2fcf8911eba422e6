with latest as (select study, max(year) as year from {{ ref('study_panel') }} group by all)

select
    study,
    model,
    year,
    code,
    row_number() over (
        partition by study, code order by abs(contribution) desc, feature asc
    )::integer as rank,
    feature,
    coalesce(definition, feature) as definition,
    feature_value,
    contribution
from {{ ref('shap_values') }}
inner join latest using (study, year)
inner join {{ ref('studies') }} using (study)
left join {{ ref('feature_catalogue') }} using (study, feature)
where model = signal_model and feature != '(baseline)'
qualify rank <= 8
order by study, code, rank
