select holdings.*
from {{ ref('holding_returns') }} as holdings
inner join {{ ref('decision_dates') }} using (market, year)
where month <= decision_date or entry_date <= decision_date or month > hold_until
