{# How many shares one share from before all of a firm's splits has become by `day`.
   A per-share figure times this factor is on the "base" basis, which no later split moves. #}
{% macro split_factor(day, known_on=none) -%}
    coalesce(list_product([
        split.ratio for split in splits
        if split.ex_date <= {{ day }}
        {%- if known_on %} and split.known_on <= {{ known_on }}{% endif %}
    ]), 1)
{%- endmacro %}

{% macro record_date(quarter) -%}
    if(
        {{ quarter }} = 4,
        fiscal_year_end,
        least({{ months_later('fiscal_year_start', '3 * ' ~ quarter ~ ' - 1') }}, fiscal_year_end)
    )
{%- endmacro %}

{# A split that shares a dividend's record date goes ex a few days before it, yet the dividend
   is paid on the old shares. #}
{% macro paid_basis_date(quarter) -%}
    ({{ record_date(quarter) }} - 7)
{%- endmacro %}

{% macro log_distance(left, right) -%}
    abs(ln({{ positive(left) }} / {{ positive(right) }}))
{%- endmacro %}

{# No going concern is this cheap: the price is restated for a split, and the count is not. #}
{% macro is_too_cheap(market_value, equity, annual_profit) -%}
    coalesce({{ market_value }} < greatest(0.15 * {{ equity }}, {{ annual_profit }}), false)
{%- endmacro %}

{# The days on which a firm's last dividend and its price may be on two share bases. #}
{% macro awaits_split(firms, day) -%}
    exists (
        select 1 from {{ ref('unfiled_splits') }} as unfiled
        where {{ same_firm(firms, 'unfiled') }} and {{ day }} >= unfiled.date and {{ day }} < settled_on
    )
{%- endmacro %}
