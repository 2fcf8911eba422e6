with filings as (
    select market, code, period_end as fiscal_year_end, announced_on as filed_on
    from {{ ref('stg_plans') }}
    union all
    select market, code, fiscal_year_end, disclosed_on
    from {{ ref('stg_dividends') }}
    where kind = 'actual'
    union all
    {{ annual_reports() }}
)

-- The first filing counts whatever it says, so the day can be told when it comes.
select market, code, fiscal_year_end, min(filed_on) as result_on
from filings
group by all
