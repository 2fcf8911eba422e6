with finite_features as (select year, code, {{ finite_features() }} from {{ ref('cn_features') }})

select
    year,
    code,
    decision_date,
    name,
    industry,
    is_industry_backdated,
    board,
    price,
    market_value,
    {{ finite('traded_value_60d', 0) }} as traded_value,
    cash_yield as sort_yield,
    false as has_forecast,
    make_date(year, 9, 30) as statement_period_end,
    report_disclosed_on,
    stock_ratio_1y >= {{ setting('cn_threshold') }} - 1e-9 as had_event_last_year,
    label,
    label_known_on,
    outcome,
    outcome_size,
    finite_features.* exclude (year, code)
from {{ ref('cn_candidates') }}
inner join finite_features using (year, code)
left join {{ ref('cn_labels') }} using (year, code)
order by year, code
