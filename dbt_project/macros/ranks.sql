{# In (0, 1). Equal values share the middle of their ranks; a null has no rank. #}
{% macro mid_rank(value, partition) -%}
    if(
        {{ value }} is null,
        null,
        (
            rank() over (partition by {{ partition }} order by {{ value }} nulls last) - 1
            + count(*) over (partition by {{ partition }}, {{ value }}) / 2
        ) / count({{ value }}) over (partition by {{ partition }})
    )
{%- endmacro %}

{% macro tercile(value, partition) -%}
    (['bottom', 'middle', 'top'])[floor(3 * {{ mid_rank(value, partition) }} + 1e-12)::integer + 1]
{%- endmacro %}
