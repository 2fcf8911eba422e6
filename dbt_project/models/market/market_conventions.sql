select * exclude (signal_model, borrow_rate, dividend_tax, min_traded_value)
from {{ ref('markets') }}
order by market
