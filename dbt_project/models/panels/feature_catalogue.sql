{% for feature in panel_features() %}
    select
        {{ text(feature.study) }} as study,
        {{ text(feature.name) }} as feature,
        {{ text(feature.category) }} as category,
        {{ text(feature.description) }} as definition,
        {{ feature.is_in_paper | lower }} as is_in_paper
    union all
{% endfor %}
select distinct study, feature, category, definition, is_in_paper
from {{ ref('extra_features') }}
order by all
