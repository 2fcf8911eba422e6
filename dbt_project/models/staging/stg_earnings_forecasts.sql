with forecasts as ({{ known_rows('earnings_forecasts', 'disclosed_on') }}
)

select
    * replace (last_day(fiscal_year_end) as fiscal_year_end),
    {{ filing_version('market, code, fiscal_year_end') }} as version
from forecasts
