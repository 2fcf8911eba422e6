with plans as (select * from {{ ref('plan_instalments') }}),

plan_years as (
    select
        market,
        code,
        min(known_on) as first_row_on,
        last_day(unnest(generate_series(
            arg_min(fiscal_year_end, (known_on, period_end)),
            (select max(known_on) from plans),
            interval 1 year
        ))) as fiscal_year_end
    from plans
    group by market, code
),

annual_reports as ({{ annual_reports() }}
),

-- Silence means no plan only once the file shows other firms' plans from that day on.
silences as (
    select due.market, code, fiscal_year_end, known_on
    from (
        select
            *,
            greatest(
                first_row_on, least(filed_on, {{ months_later('fiscal_year_end', 6) }})
            ) as due_on
        from plan_years
        left join annual_reports using (market, code, fiscal_year_end)
    ) as due
    asof inner join (select distinct market, announced_on as known_on from plans) as plan_days
        on due.market = plan_days.market and due_on <= known_on
),

closings as (
    select market, code, fiscal_year_end, min(known_on) as closed_on
    from (
        select * from silences
        union all
        select market, code, fiscal_year_end, known_on from plans where period_end = fiscal_year_end
    )
    group by all
),

news as (
    select market, code, fiscal_year_end, closed_on as known_on from closings
    union
    select market, code, fiscal_year_end, known_on
    from plans
    inner join closings using (market, code, fiscal_year_end)
    where known_on > closed_on
),

standing as (
    select news.*, plans.* exclude (market, code, fiscal_year_end, known_on)
    from news
    left join plans
        on
            news.market = plans.market
            and news.code = plans.code
            and news.fiscal_year_end = plans.fiscal_year_end
            and news.known_on >= plans.known_on
    qualify
        row_number() over (
            partition by news.market, news.code, news.fiscal_year_end, news.known_on, period_end
            order by plans.known_on desc
        ) = 1
),

planned as (
    select
        market,
        code,
        fiscal_year_end,
        known_on,
        round(coalesce(sum(base_cash), 0), 10) as base_dps,
        coalesce(sum(base_cash) filter (period_end < fiscal_year_end), 0) as base_interim,
        true as is_full_year,
        -- Plans are never restated, so their amounts as declared may be features.
        coalesce(max(cash_per_share) filter (period_end = fiscal_year_end), 0) as declared_final,
        coalesce(max(stock_ratio) filter (period_end = fiscal_year_end), 0) as stock_ratio
    from standing
    group by all
    having count(base_cash) = count(period_end)
),

filed as (
    select
        market,
        code,
        fiscal_year_end,
        disclosed_on as known_on,
        base_dps,
        if(is_itemised, base_dps - base_instalments[4], null) as base_interim,
        date_diff('month', fiscal_year_start, fiscal_year_end) = 11 as is_full_year
    from {{ ref('actual_dividends') }}
    qualify version = max(version) over (partition by market, code, fiscal_year_end, disclosed_on)
),

both_kinds as (
    select * from filed
    union all by name
    select planned.* from planned
    anti join filed
        on
            planned.market = filed.market
            and planned.code = filed.code
            and planned.fiscal_year_end = filed.fiscal_year_end
            and planned.known_on >= filed.known_on
)

select
    years.*,
    base_shares,
    lead(known_on, 1, '9999-12-31') over (
        partition by years.market, years.code, fiscal_year_end order by known_on
    ) as replaced_on
from both_kinds as years
asof left join {{ ref('share_counts') }} as counts
    on years.market = counts.market and years.code = counts.code and known_on >= disclosed_on
