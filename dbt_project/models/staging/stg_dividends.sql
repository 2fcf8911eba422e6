{{ config(materialized='table') }}

with loaded as ({{ known_rows('dividends', 'disclosed_on') }}
),

-- A year that moves its end within the month keeps one series of versions.
dividends as (select * replace (last_day(fiscal_year_end) as fiscal_year_end) from loaded),

numbered as ({{ versioned('dividends', 'market, code, fiscal_year_end, kind') }}
),

news as (
    select *
    from numbered
    where is_repeat is not true or version = 1
    qualify
        kind is distinct from 'forecast'
        or not {{ is_outdated_correction('market, code, fiscal_year_end, kind') }}
        -- A blank forecast withdraws nothing if none came before it.
        and count(coalesce(dps, dps_q4))
            over (partition by market, code, fiscal_year_end, kind order by version)
        > 0
),

itemised as (
    select
        *,
        list_transform([dps_q1, dps_q2, dps_q3, dps_q4], lambda part: coalesce(part, 0)) as parts
    from news
)

select
    market,
    code,
    kind,
    disclosed_on,
    version,
    load_id,
    total_paid,
    [dps_q1, dps_q2, dps_q3] as interims,
    fiscal_year_end,
    coalesce(fiscal_year_start, {{ months_later('fiscal_year_end', -12) }} + 1)
        as fiscal_year_start,
    -- Firms leave the annual figure blank when a split falls between its instalments.
    dps is null and dps_q4 is not null as may_mix_bases,
    coalesce(dps_q1, dps_q2, dps_q3, dps_q4) is not null as is_itemised,
    case
        when dps is null and dps_q4 is null then null
        when dps is null or abs(list_sum(parts) - dps) <= 0.01 then parts
        -- What the listed instalments leave over is paid at the year-end.
        when dps_q4 is null and list_sum(parts) < dps then parts[1:3] || [dps - list_sum(parts)]
        else [0, 0, 0, dps]
    end as instalments
from itemised
