select * exclude (min_traded_value, borrow_rate) from {{ ref('studies') }} order by study
