{% macro annualised_ratio(monthly_return) -%}
    {{ finite(
        'sqrt(12) * avg(' ~ monthly_return ~ ') / stddev_samp(' ~ monthly_return ~ ')'
    ) }}
{%- endmacro %}
