with firms as (
    select * from {{ ref('cn_candidates') }} where exclusion_reason is null
),

known_plans as (
    select
        year,
        code,
        stock_ratio,
        cash_per_share,
        announced_on,
        decision_date,
        year - year(period_end) as years_back,
        month(period_end) = 12 as is_annual,
        stock_ratio >= {{ setting('cn_threshold') }} - 1e-9 as is_high,
        -- Cash is declared on the shares from before the plan's own stock dividend.
        cash_per_share * {{ split_factor('announced_on') }} as base_cash
    from firms
    inner join {{ ref('stg_plans') }} using (market, code)
    left join {{ ref('split_histories') }} using (market, code)
    where place_in_day = 1 and announced_on <= decision_date and not (is_annual and years_back <= 0)
        -- A share issue dated off a quarter's end is a restructuring, not a dividend.
        and strftime(period_end, '%m-%d') in ('03-31', '06-30', '09-30', '12-31')
    qualify
        row_number() over (
            partition by year, code, period_end order by stock_ratio desc, announced_on asc
        ) = 1
)

-- A firm with no plans yet looks the same whether or not the vendor will cover it later.
select
    year,
    code,
    {% for back in [1, 2, 3] %}
        coalesce(max(stock_ratio) filter (is_annual and years_back = {{ back }}), 0)
            as stock_ratio_{{ back }}y,
    {% endfor %}
    coalesce(max(stock_ratio) filter (years_back = 0), 0) as interim_stock_ratio,
    count(*) filter (is_high) as high_plan_count,
    count(*) filter (is_high and years_back <= 5) as high_plan_count_5y,
    count(*) filter (stock_ratio > 0 and years_back <= 5) as stock_plan_count_5y,
    coalesce(sum(ln(1 + stock_ratio)), 0) as log_share_expansion,
    min((decision_date - announced_on) / 365.25) filter (stock_ratio > 0) as years_since_stock_plan,
    arg_max(stock_ratio, (announced_on, stock_ratio)) filter (stock_ratio > 0) as last_stock_ratio,
    count(*) filter (cash_per_share > 0 and is_annual and years_back <= 3) as cash_plan_count_3y,
    coalesce(sum(base_cash) filter (announced_on > decision_date - 365), 0) as trailing_base_cash
from (select year, code from firms)
left join known_plans using (year, code)
group by all
