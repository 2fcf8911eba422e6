select *
from (
    values
    {% for feature in panel_features() %}
        (
            {{ text(feature.study) }},
            {{ text(feature.name) }},
            {{ text(feature.meta.category) }},
            {{ text(feature.description) }},
            {{ feature.meta.get('in_paper', false) }}
        ){{ ',' if not loop.last }}
    {% endfor %}
) as features (study, feature, category, definition, is_in_paper)
union all
select distinct study, feature, category, definition, is_in_paper
from {{ ref('extra_features') }}
order by all
