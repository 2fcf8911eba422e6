{% macro require_inputs() %}
    {% if execute and flags.WHICH in ['build', 'run'] %}
        {% if not run_query('select 1 from inputs.loads limit 1').rows %}
            {{ exceptions.raise_compiler_error(
                'No data is loaded. Run `payoutlab load PATH` on your own files, '
                ~ 'or `payoutlab demo` for simulated markets.'
            ) }}
        {% endif %}
        {% set own = graph.nodes.values() | selectattr('package_name', 'eq', 'workspace') | list %}
        {% if not workspace_models() or workspace_models().own and not own %}
            {{ exceptions.raise_compiler_error(
                "dbt does not see the workspace's models. Give PAYOUTLAB_HOME as a full path, and "
                ~ 'run the dbt that was installed with payoutlab.'
            ) }}
        {% endif %}
    {% endif %}
{% endmacro %}

{# Publishes the public models, but only after a whole `dbt build` in which nothing failed. #}
{% macro publish(results) %}
    {% if execute and flags.WHICH == 'build' and target.name == 'workspace'
        and not flags.EMPTY and not invocation_args_dict.get('sample') %}
        {% set passed = results
            | selectattr('status', 'in', ['success', 'pass', 'warn'])
            | map(attribute='node.unique_id') | list %}
        {% set required = graph.nodes.values()
            | selectattr('resource_type', 'in', ['model', 'seed', 'test'])
            | rejectattr('config.materialized', 'eq', 'ephemeral') | list %}
        {% if passed | length < results | length
            or required | rejectattr('unique_id', 'in', passed) | list %}
            {% if 'model.payoutlab.blocking_checks' in passed %}
                {% for row in run_query('from blocking_checks order by all') %}
                    {% do exceptions.warn(
                        row['subject'] ~ ' fails a check: ' ~ row['rule']
                        ~ ' ' ~ (row['detail'] or '')
                    ) %}
                {% endfor %}
            {% endif %}
            {% if 'model.payoutlab.issue_requests' in passed %}
                {% for row in run_query('from issue_requests where obstacle is not null') %}
                    {% do exceptions.warn(
                        'No picks were issued for ' ~ row['study'] ~ ' ' ~ row['year'] ~ ': '
                        ~ row['obstacle'] ~ '.'
                    ) %}
                {% endfor %}
            {% endif %}
            {{ log(
                'Not published: ' ~ ('part of the build failed.' if passed | length < results | length
                else 'only a whole build is.'), info=true
            ) }}
        {% else %}
            {% set tables = [] %}
            {% for node in required if node.access == 'public' %}
                {% do tables.append({
                    'node': node.unique_id, 'name': node.alias, 'relation': node.relation_name,
                    'description': node.description, 'columns': column_descriptions(node)
                }) %}
            {% endfor %}
            {% set published = run_query('select publish_tables(' ~ text(tojson(tables)) ~ ')') %}
            {{ log('Published ' ~ published.rows[0][0], info=true) }}
        {% endif %}
    {% endif %}
{% endmacro %}

{# A panel's features depend on the workspace, so the catalogue describes them. #}
{% macro column_descriptions(node) %}
    {% set descriptions = {} %}
    {% if node.config.meta.is_panel %}
        {% for row in run_query('select feature, definition from feature_catalogue') %}
            {% do descriptions.update({row.feature: row.definition}) %}
        {% endfor %}
    {% endif %}
    {% for name, column in node.columns.items() %}
        {% do descriptions.update({name: column.description}) %}
    {% endfor %}
    {{ return(descriptions) }}
{% endmacro %}
