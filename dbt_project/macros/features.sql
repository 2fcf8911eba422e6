{# A model without documented columns, such as a variant of a panel, takes those of its parents. #}
{% macro documented_columns(node) %}
    {% set columns = dict(node.columns) %}
    {% for parent in node.depends_on.nodes if parent in graph.nodes and not node.columns %}
        {% do columns.update(graph.nodes[parent].columns) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{# A feature is a panel column that is documented with a category. #}
{% macro panel_features() %}
    {% set features = [] %}
    {% for study, settings in var('studies').items() if execute %}
        {% set columns = documented_columns(graph.nodes['model.payoutlab.' ~ settings.panel]) %}
        {% for name, column in columns.items() if column.config.meta.category %}
            {% do features.append({
                'study': study, 'name': name, 'description': column.description,
                'category': column.config.meta.category,
                'is_in_paper': column.config.meta.in_paper is true
                    and settings.follows_japanese_paper is true
            }) %}
        {% endfor %}
    {% endfor %}
    {{ return(features) }}
{% endmacro %}

{# Every column of a features CTE but its keys, as a finite double. #}
{% macro finite_features() -%}
    {{ finite('columns(* exclude (year, code))::double', 8) }}
{%- endmacro %}
