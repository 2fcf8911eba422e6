select
    study as subject,
    concat(year, ' ', code) as firm_year,
    label,
    label_known_on - decision_date as days_to_label,
    sort_yield,
    firm_snapshots.market_value / {{ positive('book_equity') }} as price_to_book
from (select * exclude (market_value) from {{ ref('study_panel') }})
inner join (
    select market, year, code, market_value, book_equity from {{ ref('firm_snapshots') }}
) as firm_snapshots using (market, year, code)
