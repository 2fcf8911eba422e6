{# A table that the fits left behind. The folds model creates these views. #}
{% macro fitted(table) -%}
    {% do ref('fit_folds') -%}
    fitted.{{ table }}
{%- endmacro %}
