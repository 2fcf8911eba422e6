{% set months_overdue = 7 %}

with dividend_news as (
    select market, code, known_on, max(max(fiscal_year_end)) over past as last_year_end
    from {{ ref('annual_dividends') }}
    group by market, code, known_on
    window past as (partition by market, code order by known_on)
),

-- Interim filings and forecasts name the running year, also where its end has been moved.
year_news as (
    select market, code, known_on, min(fiscal_year_end) as named_year_end
    from (
        select market, code, disclosed_on as known_on, last_day(fiscal_year_end) as fiscal_year_end
        from {{ ref('stg_statements') }} as filed
        where filed.period_end < filed.fiscal_year_end
        qualify period_end = max(period_end) over (partition by market, code order by disclosed_on)
        union all
        select market, code, disclosed_on, fiscal_year_end
        from {{ ref('stg_dividends') }}
        where kind = 'forecast'
        union all
        select market, code, disclosed_on, fiscal_year_end from {{ ref('stg_earnings_forecasts') }}
    )
    where date_diff('month', known_on, fiscal_year_end) between -3 and 12
    group by all
),

first_rows as (
    select market, code, min(known_on) as first_row_on
    from (
        select market, code, known_on from {{ ref('annual_dividends') }}
        union all
        select market, code, known_on from {{ ref('declared_instalments') }} where base_cash >= 0
        union all
        select market, code, known_on from {{ ref('forecast_dividends') }} where base_dps >= 0
    )
    group by all
),

first_listings as (
    select
        market,
        code,
        arg_min(industry, valid_from) as first_industry,
        arg_min(is_bank, valid_from) as first_is_bank
    from {{ ref('listing_states') }}
    group by all
),

dated as (
    select
        prices.*,
        listings.* exclude (market, code, valid_from),
        dividends.known_on as dividend_news_on,
        last_year_end,
        case
            when date_diff('month', last_year_end, named_year_end) between 1 and 23
                then named_year_end
            -- A year that the data skips is given up once a later one is running.
            when named_year_end > last_year_end and decision_date > named_year_end - 365
                then named_year_end
            else coalesce({{ months_later('last_year_end', 12) }}, named_year_end)
        end as open_year_end,
        -- So is a year whose dividend is long overdue.
        greatest(date_diff('month', open_year_end, decision_date) + 12 - {{ months_overdue }}, 0)
        // 12 as years_given_up
    from {{ ref('outlook_prices') }} as prices
    asof left join {{ ref('listing_states') }} as listings
        on {{ same_firm('prices', 'listings') }} and decision_date >= valid_from
    asof left join dividend_news as dividends
        on {{ same_firm('prices', 'dividends') }} and decision_date >= dividends.known_on
    asof left join year_news as years
        on {{ same_firm('prices', 'years') }} and decision_date >= years.known_on
)

select
    dated.* exclude (open_year_end, years_given_up, delisted_on, is_listed_as_special) replace (
        coalesce(industry, first_industry) as industry,
        coalesce(is_bank, first_is_bank, false) as is_bank
    ),
    {{ months_later('open_year_end', '12 * years_given_up') }} as fiscal_year_end,
    case
        when new_code is not null then 'the same firm as ' || new_code
        when first_row_on is null or first_row_on > decision_date then 'no dividend on file'
        when {{ awaits_split('dated', 'decision_date') }}
            then 'its price moved as in a split, and none is on file'
        when open_year_end is null then 'its fiscal year is unknown'
        when years_given_up >= 3 then 'nothing was filed for three years'
    end as exclusion_reason
from dated
left join first_rows using (market, code)
left join first_listings using (market, code)
left join (
    select market, old_code as code, max(new_code) as new_code
    from {{ ref('code_changes') }}
    group by all
) using (market, code)
-- Vendors also close a listing that only moves to another segment.
where (delisted_on between price_date and decision_date) is not true
