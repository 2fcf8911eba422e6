{% macro require_inputs() %}
    {% if execute and flags.WHICH in ['build', 'run'] %}
        {% if not run_query('select 1 from inputs.loads limit 1').rows %}
            {{ exceptions.raise_compiler_error(
                'No data is loaded. Run `payoutlab load PATH` on your own files, '
                ~ 'or `payoutlab demo` for simulated markets.'
            ) }}
        {% endif %}
    {% endif %}
{% endmacro %}

{# Publishes the public models, but only after a whole `dbt build` in which nothing failed. #}
{% macro publish(results) %}
    {% if execute and flags.WHICH == 'build' and target.name == 'workspace' %}
        {% set passed = results
            | selectattr('status', 'in', ['success', 'pass', 'warn'])
            | map(attribute='node.unique_id') | list %}
        {% set required = graph.nodes.values()
            | selectattr('resource_type', 'in', ['model', 'test']) | list %}
        {% if passed | length < results | length
            or required | rejectattr('unique_id', 'in', passed) | list %}
            {% if 'model.payoutlab.data_checks' in passed %}
                {% for row in run_query(blocking_checks('data_checks')) %}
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
            {{ log('Not published: part of the build failed or was not selected.', info=true) }}
        {% else %}
            {% set tables = [] %}
            {% for node in required if node.access == 'public' %}
                {% set columns = {} %}
                {% for name, column in documented_columns(node).items() %}
                    {% do columns.update({name: column.description}) %}
                {% endfor %}
                {% do tables.append(
                    {'name': node.alias, 'description': node.description, 'columns': columns}
                ) %}
            {% endfor %}
            {% set published = run_query('select publish_tables(' ~ text(tojson(tables)) ~ ')') %}
            {{ log('Published ' ~ published.rows[0][0], info=true) }}
        {% endif %}
    {% endif %}
{% endmacro %}

{% macro blocking_checks(relation) -%}
    select * from {{ relation }}
    where status = 'crashed' or status = 'failed' and severity = 'critical'
{%- endmacro %}
