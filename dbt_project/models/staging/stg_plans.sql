with plans as ({{ known_rows('plans', 'announced_on') }}
)

select
    * replace (coalesce(cash_per_share, 0) as cash_per_share),
    -- Vendors give every stage the proposal's date, so the stage orders a day's rows.
    row_number() over (
        partition by market, code, period_end, announced_on
        order by
            list_position(['proposed', null, 'approved', 'implemented', 'cancelled'], stage) asc,
            load_id desc,
            stock_ratio desc,
            cash_per_share desc,
            ex_date asc
    ) as place_in_day
from plans
