select
    market,
    year,
    code,
    last_day(period_end) as period_end,
    max(disclosed_on) as disclosed_on,
    -- Balance sheets, income statements and revisions arrive apart: each figure takes its last.
    arg_max(
        columns(* exclude (
            market, year, code, period_end, disclosed_on, filing_order, load_id, version,
            decision_date
        )),
        version
    )
from {{ ref('stg_statements') }}
inner join (select market, year, decision_date from {{ ref('decision_dates') }}) using (market)
where
    disclosed_on <= decision_date
    and period_end > decision_date - to_months(
        case when period_end != fiscal_year_end then 18 when market = 'jp' then 84 else 48 end
    )
group by market, year, code, last_day(period_end)
