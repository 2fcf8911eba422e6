{{ config(materialized='table') }}

with reports as (
    select * from {{ source('inputs', 'splits') }} where problem is null
),

-- Filings repeat a split for years, and vendors differ on its day. The last load's day stands.
repeats as (
    select
        *,
        min(least(announced_on, ex_date)) over that_week as known_on,
        max((load_id, ex_date)) over that_week = (load_id, ex_date) as stands
    from reports
    window
        that_week as (
            partition by market, code, round(ratio, 2) order by ex_date
            range between interval 7 days preceding and interval 7 days following
        )
)

select
    market,
    code,
    ex_date,
    ratio,
    load_id,
    known_on,
    coalesce(is_rights_issue, false) as is_rights_issue
from repeats
where stands
qualify row_number() over (partition by market, code, ex_date order by load_id desc, ratio asc) = 1
