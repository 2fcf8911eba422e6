{# A table that the fits left behind. fit_folds creates these views. #}
{% macro fitted(table) -%}
    {% do ref('fit_folds') -%}
    fitted.{{ table }}
{%- endmacro %}
