with plans as (select * from {{ ref('stg_plans') }}),

firms as (
    select study, decision_date, market, code, fiscal_year_end, threshold, next_scheduled_on
    from {{ ref('candidates') }}
),

first_rows as (select market, code, min(announced_on) as first_row_on from plans group by all),

annual_reports as ({{ annual_reports() }}
),

-- Plans that stop before a year's reporting season say nothing about that year.
seasons as (
    select market, fiscal_year_end, min(announced_on) as season_opened_on
    from (select distinct market, fiscal_year_end from annual_reports)
    inner join (select distinct market, announced_on from plans) using (market)
    where announced_on > fiscal_year_end
    group by all
),

silences as (
    select
        market,
        code,
        fiscal_year_end,
        greatest(filed_on, first_row_on, season_opened_on) as silent_on
    from annual_reports
    inner join first_rows using (market, code)
    inner join seasons using (market, fiscal_year_end)
),

annual_plans as (
    select market, code, period_end as fiscal_year_end, announced_on, stock_ratio
    from plans
    where place_in_day = 1
),

-- A board may enlarge its plan, but only before the next decision: no fit's past may change.
timely_plans as (
    select study, decision_date, code, announced_on, stock_ratio, threshold
    from firms
    inner join annual_plans using (market, code, fiscal_year_end)
    left join silences using (market, code, fiscal_year_end)
    qualify
        announced_on <= greatest(
            least(silent_on, min(announced_on) over (partition by study, decision_date, code)),
            next_scheduled_on - 1
        )
),

largest_plans as (
    select
        study,
        decision_date,
        code,
        max(stock_ratio) as largest_ratio,
        first(announced_on order by stock_ratio desc, announced_on asc) as largest_on,
        min(announced_on) filter (stock_ratio >= threshold - 1e-9) as first_high_on
    from timely_plans
    group by all
)

select
    study,
    decision_date,
    code,
    coalesce(largest_ratio, 0) as stock_ratio,
    stock_ratio >= threshold - 1e-9 as is_high,
    coalesce(largest_on, silent_on) as known_on,
    coalesce(first_high_on, known_on) as announced_on
from firms
left join largest_plans using (study, decision_date, code)
left join silences using (market, code, fiscal_year_end)
where known_on is not null
