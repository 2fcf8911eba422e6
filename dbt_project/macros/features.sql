{# A feature is a panel column documented with a category, on the panel or on a model it reads. #}
{% macro panel_features() %}
    {% set features = [] %}
    {% for study, settings in var('studies').items() if execute %}
        {% set panel = graph.nodes['model.payoutlab.' ~ settings.panel] %}
        {% set documented = {} %}
        {% for parent in panel.depends_on.nodes if parent in graph.nodes %}
            {% do documented.update(graph.nodes[parent].columns) %}
        {% endfor %}
        {% do documented.update(panel.columns) %}
        {% for name, column in documented.items() if column.config.meta.category %}
            {% do features.append({
                'study': study, 'name': name, 'description': column.description,
                'meta': column.config.meta
            }) %}
        {% endfor %}
    {% endfor %}
    {{ return(features) }}
{% endmacro %}

{# Every column of a features CTE but its keys, as a finite double. #}
{% macro finite_features() -%}
    {{ finite('columns(* exclude (year, code))::double', 8) }}
{%- endmacro %}
