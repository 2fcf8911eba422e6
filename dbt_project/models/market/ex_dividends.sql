with days as (select * from {{ ref('trading_days') }} where market = 'jp'),

declared as (
    select market, code, fiscal_year_start, fiscal_year_end, base_instalments, version
    from {{ ref('actual_dividends') }}
    union all
    -- Until a year's result is filed, its last forecast stands in.
    select market, code, fiscal_year_start, fiscal_year_end, base_instalments, 0 as version
    from {{ ref('forecast_dividends') }}
    where not is_at_decision
),

years as (
    select * from declared
    where market = 'jp'
    qualify
        row_number() over (
            partition by code, date_trunc('month', fiscal_year_start)
            order by version desc, fiscal_year_end asc
        ) = 1
),

instalments as (
    select
        market,
        code,
        {{ record_date('quarter') }} as record_date,
        base_instalments[quarter] as base_amount
    from years
    cross join (select unnest([1, 2, 3, 4]) as quarter)
    where base_amount > 0
),

-- In a year with no dividend on file, the usual record dates carry an unknown amount.
usual_dates as (
    select market, code, record_date
    from (
        select market, code, month(max(fiscal_year_end)) as last_month from years group by all
    )
    inner join (select distinct last_day(date) as record_date from days)
        on month(record_date) % 6 = last_month % 6
),

unknown as (
    select usual_dates.*, null as base_amount
    from usual_dates
    anti join years
        on
            usual_dates.code = years.code
            and record_date between fiscal_year_start and fiscal_year_end
),

on_record as (
    select
        payments.*,
        -- Settlement went from three days to two in July 2019.
        day_number - if(record_date < date '2019-07-18', 2, 1) as ex_day_number
    from (
        select * from instalments
        union all
        select * from unknown
    ) as payments
    asof inner join days on payments.record_date >= days.date
    where {{ last_weekday('record_date') }} <= (select max(date) from days)
)

select
    on_record.market,
    on_record.code,
    days.date as ex_date,
    base_amount / {{ split_factor('days.date - 1') }} as cash_per_share
from on_record
inner join days on ex_day_number = day_number
left join {{ ref('split_histories') }} as histories
    on on_record.market = histories.market and on_record.code = histories.code
union all
select market, code, ex_date, cash_per_share
from {{ ref('paid_plans') }}
