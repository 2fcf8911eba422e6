{{ config(materialized='view') }}

{% for name, study in var('studies').items() %}
    select {{ text(name) }} as study, {{ text(study.market) }} as market, *
    from {{ ref(study.panel) }}
    {{ 'union all by name' if not loop.last }}
{% endfor %}
