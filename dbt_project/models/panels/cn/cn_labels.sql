with plans as (select * from {{ ref('stg_plans') }} where market = 'cn'),

first_rows as (select code, min(announced_on) as first_row_on from plans group by all),

annual_reports as (
    select code, year(period_end) as year, min(disclosed_on) as filed_on
    from {{ ref('stg_statements') }}
    where market = 'cn' and strftime(period_end, '%m-%d') = '12-31'
    group by all
),

-- Plans that stop before a year's reporting season say nothing about that year.
seasons as (
    select year, min(announced_on) as season_opened_on
    from (select distinct year from annual_reports)
    inner join plans on year(announced_on) > year
    group by all
),

silences as (
    select year, code, greatest(filed_on, first_row_on, season_opened_on) as silent_on
    from annual_reports
    inner join first_rows using (code)
    inner join seasons using (year)
),

annual_plans as (
    select code, year(period_end) as year, announced_on, stock_ratio
    from plans
    where strftime(period_end, '%m-%d') = '12-31' and place_in_day = 1
),

-- A board may enlarge its plan, but not so late that the label has already been trained on.
timely_plans as (
    select year, code, announced_on, stock_ratio
    from annual_plans
    left join silences using (year, code)
    qualify
        announced_on <= greatest(
            least(silent_on, min(announced_on) over (partition by year, code)),
            make_date(year + 1, 10, 31)
        )
),

largest_plans as (
    select * from timely_plans
    qualify
        row_number() over (partition by year, code order by stock_ratio desc, announced_on asc) = 1
),

outcomes as (
    select
        year::integer as year,
        code,
        {{ setting('cn_threshold') }} as threshold,
        coalesce(stock_ratio, 0) as outcome_size,
        coalesce(announced_on, silent_on) as label_known_on
    from largest_plans
    full join silences using (year, code)
)

select
    * exclude (threshold),
    (outcome_size >= threshold - 1e-9)::integer as label,
    case
        when label = 1 then 'high_stock_dividend'
        when outcome_size > 0 then 'small_stock_dividend'
        else 'no_stock_dividend'
    end as outcome
from outcomes
