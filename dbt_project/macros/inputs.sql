{# The last day whose information may be used. #}
{% macro known_until() -%}
    (select known_until from {{ ref('stg_settings') }})
{%- endmacro %}

{# The names of the workspace's models: `own`, and of those `studies`, `features`, `volatile`. #}
{% macro workspace_models() %}
    {{ return(fromjson(env_var('PAYOUTLAB_MODELS', '{}'))) }}
{% endmacro %}

{# An input's good rows, as far as they were known on `as_of`. #}
{% macro known_rows(input, known_on) -%}
    select * exclude (problem, source_row)
    from {{ source('inputs', input) }}
    where problem is null and {{ known_on }} <= {{ known_until() }}
{%- endmacro %}

{# A relation's rows, with `version` numbering each fact's filings from first to last. A row with
   no filing_order follows all that was loaded before it. The hash only makes ties repeatable. #}
{% macro versioned(relation, fact) -%}
    select
        * exclude (place_in_day),
        row_number() over (
            partition by {{ fact }}
            order by disclosed_on, place_in_day nulls first, load_id, hash(*columns(*))
        ) as version
    from (
        select
            *,
            coalesce(filing_order, max(filing_order) over (
                partition by {{ fact }}, disclosed_on order by load_id
                range between unbounded preceding and 1 preceding
            )) as place_in_day
        from {{ relation }}
    )
{%- endmacro %}

{# A correction repeats the forecast of the filing that it corrects, which may have been revised
   since. For use in `qualify`, on a versioned relation. #}
{% macro is_outdated_correction(fact) -%}
    coalesce(
        corrects_filing_of < max(coalesce(corrects_filing_of, disclosed_on))
        over (partition by {{ fact }} order by version),
        false
    )
{%- endmacro %}

{# Where loads repeat a key, the last load stands. #}
{% macro is_last_load(key) -%}
    row_number() over (partition by {{ key }} order by load_id desc) = 1
{%- endmacro %}

{# Each input, with the column that says when a row became known. #}
{% macro input_dates() %}
    {{ return({
        'listings': 'valid_from', 'prices': 'date', 'statements': 'disclosed_on',
        'dividends': 'disclosed_on', 'splits': 'ex_date', 'earnings_forecasts': 'disclosed_on',
        'plans': 'announced_on', 'ownership': 'disclosed_on', 'repurchases': 'disclosed_on',
        'features': 'known_on', 'index_prices': 'date', 'factors': 'month',
        'exchange_rates': 'date', 'bill_rates': 'date', 'adjustment_factors': 'date',
        'daily_shares': 'date', 'dividend_notices': 'disclosed_on', 'unlocks': 'disclosed_on',
        'insider_trades': 'disclosed_on'
    }) }}
{% endmacro %}

{% macro same_firm(left, right) -%}
    {{ left }}.market = {{ right }}.market and {{ left }}.code = {{ right }}.code
{%- endmacro %}

{# The day on which each year's statements were first filed. #}
{% macro annual_reports() -%}
    select market, code, last_day(period_end) as fiscal_year_end, min(disclosed_on) as filed_on
    from {{ ref('stg_statements') }} as filed
    where filed.period_end = filed.fiscal_year_end
    group by all
{%- endmacro %}
