{% for input, known_on in input_dates().items() %}
    select
        {{ text(input) }} as input,
        market,
        load_id,
        {{ known_on }}::date as known_on,
        count(*) as row_count
    from {{ source('inputs', input) }}
    where problem is null
    group by all
    {{ 'union all' if not loop.last }}
{% endfor %}
