with decisions as (select market, decision_date from {{ ref('decision_days') }}),

listings as (select * from {{ ref('listing_states') }}),

listed as (
    select * exclude (valid_from, delisted_on), delisted_on <= decision_date as is_delisted
    from listings
    inner join decisions using (market)
    where valid_from <= decision_date
    qualify valid_from = max(valid_from) over (partition by market, decision_date, code)
),

first_known as (
    select
        market,
        code,
        arg_min(name, valid_from) as first_name,
        arg_min(industry, valid_from) as first_industry,
        arg_min(is_bank, valid_from) as first_is_bank
    from listings
    group by all
),

flagged as (
    select
        market,
        decision_date,
        code,
        arg_max(is_special_treatment, (date, load_id)) as is_flagged_special
    from {{ ref('stg_prices') }}
    inner join (
        select market, decision_date, unnest(range(31)) as days_back from decisions
    ) as recent
        using (market)
    where date = decision_date - days_back::integer and is_special_treatment is not null
    group by all
),

statements as (select * from {{ ref('known_statements') }}),

annual as (
    select
        market,
        decision_date,
        code,
        period_end as annual_period_end,
        equity as book_equity,
        net_profit as annual_net_profit,
        not is_parent_only as is_group,
        coalesce(operating_profit, ordinary_profit, pretax_profit) as annual_profit,
        total_assets
        / lag(total_assets) over (partition by market, decision_date, code order by period_end)
        - 1 as annual_asset_growth
    from statements
    where period_end = fiscal_year_end
    qualify period_end = max(period_end) over (partition by market, decision_date, code)
),

dated as (
    select *
    from listed
    full join {{ ref('price_statistics') }} using (market, decision_date, code)
    where price is not null or is_delisted is not true
),

latest as (
    select
        market,
        decision_date,
        code,
        period_end as latest_period_end,
        fiscal_year_end as latest_fiscal_year_end
    from statements
    qualify period_end = max(period_end) over (partition by market, decision_date, code)
)

select
    dated.* exclude (is_listed_as_special) replace (
        coalesce(name, first_name) as name,
        coalesce(industry, first_industry) as industry,
        coalesce(is_bank, first_is_bank, false) as is_bank,
        coalesce(is_delisted, false) as is_delisted
    ),
    annual.* exclude (market, decision_date, code),
    latest.* exclude (market, decision_date, code),
    board,
    industry is null and first_industry is not null as is_industry_backdated,
    -- Bars drop their flag when a firm is renamed for its last weeks before delisting.
    coalesce(is_listed_as_special and contains(name, '退'), false)
    or coalesce(is_flagged_special, is_listed_as_special, false) as is_special_treatment,
    {{ split_factor('price_date') }} as price_factor,
    base_shares * price_factor as shares
from dated
left join first_known using (market, code)
left join flagged using (market, decision_date, code)
left join annual using (market, decision_date, code)
left join latest using (market, decision_date, code)
left join {{ ref('firm_boards') }} using (market, code)
left join {{ ref('split_histories') }} using (market, code)
asof left join {{ ref('share_counts') }} as counts
    on
        dated.market = counts.market
        and dated.code = counts.code
        and dated.decision_date >= counts.disclosed_on
