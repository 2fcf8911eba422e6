with stored as (
    {% for input in input_dates() %}
        select
            {{ text(input) }} as input, columns('^(market|code|date|load_id|source_row|problem)$')
        from {{ source('inputs', input) }}
        where problem is not null
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
)

select input, market, code, date, file, source_row, problem as reason
from stored
inner join {{ source('inputs', 'loads') }} using (load_id)
union all
select
    'prices' as input,
    market,
    code,
    date,
    null as file,
    null as source_row,
    printf('the price moved by an implausible %+.0f%%', 100 * implausible_return) as reason
from {{ ref('daily_returns') }}
where implausible_return is not null
order by all
