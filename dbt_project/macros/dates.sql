{% macro last_weekday(day) -%}
    ({{ day }} - greatest(isodow({{ day }}) - 5, 0)::integer)
{%- endmacro %}

{% macro months_later(day, months) -%}
    last_day({{ day }} + to_months(({{ months }})::integer))
{%- endmacro %}

{% macro jp_decision_date(year) -%}
    concat({{ year }}, '-', {{ setting('jp_decision_day') }})::date
{%- endmacro %}
