with last_dividends as (
    select
        year, code, base_dps as last_base_dps, disclosed_on as dividend_disclosed_on, is_full_year
    from {{ ref('jp_dividend_years') }}
    where years_back = 1
)

select
    *,
    case
        when is_delisted then 'delisted'
        when segment is null then 'no listing'
        when segment not in ('first_section', 'prime') then 'not First Section or Prime'
        when is_bank then 'bank'
        when last_base_dps is null and month(annual_period_end) != 3 then 'year-end is not March'
        when last_base_dps is null then 'dividend not disclosed'
        when price is null or decision_date - price_date > 31 then 'no price'
    end as exclusion_reason
from {{ ref('firm_snapshots') }}
left join last_dividends using (year, code)
where market = 'jp'
