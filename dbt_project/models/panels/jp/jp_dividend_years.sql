with decisions as (select * from {{ ref('decision_dates') }} where market = 'jp'),

known as (
    select
        year,
        code,
        fiscal_year_end,
        arg_max(base_dps, version) as base_dps,
        arg_max(base_instalments[4], version) as base_final,
        arg_max(disclosed_on, version) as disclosed_on,
        arg_max(date_diff('month', fiscal_year_start, fiscal_year_end) = 11, version)
            as is_full_year
    from {{ ref('actual_dividends') }}
    inner join decisions using (market)
    where disclosed_on <= decision_date and year - year(fiscal_year_end) between 0 and 7
    group by all
),

march_years as (select * from known where month(fiscal_year_end) = 3),

forecasts as (
    select code, fiscal_year_end, base_dps
    from {{ ref('forecast_dividends') }}
    where is_at_decision and market = 'jp'
)

select
    this.*,
    this.year - year(this.fiscal_year_end) + 1 as years_back,
    before.base_dps as previous_base_dps,
    -- A missing year is unknown, so the join is by fiscal year and not by position.
    if(
        this.is_full_year and before.is_full_year,
        {{ dividend_change('this.base_dps', 'before.base_dps') }},
        null
    ) as change,
    forecasts.base_dps as forecast_base_dps,
    {{ dividend_change('this.base_dps', 'forecasts.base_dps') }} as surprise
from march_years as this
left join march_years as before
    on
        this.year = before.year
        and this.code = before.code
        and year(this.fiscal_year_end) = year(before.fiscal_year_end) + 1
left join
    forecasts
    on this.code = forecasts.code and this.fiscal_year_end = forecasts.fiscal_year_end
