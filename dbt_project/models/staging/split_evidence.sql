{{ config(materialized='table') }}

-- Not cut at as_of: a vendor's closes are restated for later splits whatever the day of the build.
with announced as (
    select market, code, ex_date, ratio, load_id, 1 as precedence
    from {{ ref('loaded_splits') }}
    where is_rights_issue is not true
    union all
    select market, code, ex_date, 1 + stock_ratio, load_id, 2
    from {{ source('inputs', 'plans') }}
    where problem is null and stock_ratio > 0 and coalesce(stage, 'implemented') = 'implemented'
),

splits as (
    select market, code, ex_date, ratio
    from announced
    where ex_date is not null and ratio != 1
    qualify
        row_number() over (
            partition by market, code, ex_date order by precedence asc, load_id desc, ratio asc
        ) = 1
),

-- A day's mean price is as traded by its making.
bars as not materialized (
    select * from {{ source('inputs', 'prices') }}
    where problem is null and close is not null and is_mean_price is not true
),

-- A week on each side, because vendors differ on the day.
moves as (
    select
        market,
        code,
        load_id,
        ex_date,
        ratio,
        date,
        ln(adjusted_close / close) as adjustment,
        ln(lag(close) over (partition by market, code, load_id, ex_date order by date) / close)
        / ln(ratio) as fall
    from splits
    inner join bars using (market, code)
    where date between ex_date - 7 and ex_date + 7
),

seen as (
    select
        market,
        code,
        load_id,
        ex_date,
        ratio,
        max(fall) > 0.5 as has_fallen,
        (arg_max(adjustment, date) - arg_min(adjustment, date)) / ln(ratio) > 0.5 as has_stepped,
        -- A smaller split cannot be told from an ordinary day's move.
        abs(ln(ratio)) > 0.25 as is_large
    from moves
    group by market, code, load_id, ex_date, ratio
    having min(date) < ex_date and max(date) >= ex_date
),

-- Such a vendor restates for every split up to the day of the download, which no file gives.
declared as (
    select market, code, load_id, ex_date, ratio, true as is_declared
    from (select distinct market, code, load_id from bars where is_split_adjusted)
    inner join splits using (market, code)
    inner join {{ source('inputs', 'loads') }} using (load_id)
    where ex_date <= loaded_at
)

select
    market,
    code,
    load_id,
    ex_date,
    ratio,
    coalesce(is_declared, false) as is_declared,
    coalesce(not has_fallen and (not has_stepped or has_stepped is null and is_large), false)
    or coalesce(is_declared and has_stepped is not true and has_fallen is not true, false)
        as is_close_restated,
    coalesce(has_fallen and not has_stepped, false) as is_unadjusted,
    is_large
from seen
full join declared using (market, code, load_id, ex_date, ratio)
