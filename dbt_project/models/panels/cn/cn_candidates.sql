with third_quarters as (
    select year, code, disclosed_on as report_disclosed_on
    from {{ ref('known_statements') }}
    where market = 'cn' and period_end = make_date(year, 9, 30) and shares is not null
)

select
    *,
    case
        when starts_with(code, '68') then 'star'
        when starts_with(code, '30') then 'chinext'
        when code[1:3] in ('002', '003') then 'sme'
        when code[1:2] in ('00', '60') then 'main'
        when code[1:2] in ('43', '83', '87', '88', '92') then 'beijing'
    end as board,
    case
        when is_delisted then 'delisted'
        when board is null then 'not an A share'
        when is_bank then 'bank'
        when is_special_treatment then 'special treatment'
        when report_disclosed_on is null then 'third-quarter report not filed'
        when price is null then 'no price'
    end as exclusion_reason
from {{ ref('firm_snapshots') }}
left join third_quarters using (year, code)
where market = 'cn'
