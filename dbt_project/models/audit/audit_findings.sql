with studies as (
    select * from {{ ref('study_designs') }} semi join {{ ref('decisions') }} using (study)
),

-- Splits touch some percent of firms a year, so closes as traded must show some.
share_bases as (
    select market, count(distinct code || ' ' || year(date)) as firm_years
    from {{ ref('daily_returns') }}
    anti join {{ ref('split_histories') }} using (market)
    where close is not null
    group by market
    having
        firm_years >= 500
        and count(*) filter (abs(close_move - ln(1 + quoted_return)) > 0.35) < 0.002 * firm_years
),

doubted as (
    select study from {{ ref('decided_firms') }} where is_value_doubted or is_yield_doubted
),

late_incomes as (
    select market, avg((loaded.disclosed_on - dated.disclosed_on > 270)::integer) as late_share
    from {{ source('inputs', 'statements') }} as loaded
    inner join {{ ref('stg_statements') }} as dated using (market, code, period_end, load_id)
    where is_dated_by_balance_sheet
    group by market
    having late_share > 0.02
),

findings as (
    select
        study,
        'survivorship' as finding,
        'firms that left' as subject,
        false as is_handled,
        printf(
            'Only %.2f%% of past firm-years end within two years, and %.0f%% of the firm-years '
            || 'of firms that left lack a label. Returns and accuracy are biased upward.',
            100 * exit_rate, coalesce(100 * unlabelled_share_of_leavers, 0)
        ) as detail
    from {{ ref('survivorship') }}
    where firm_years >= 1000 and (exit_rate < 0.001 or unlabelled_share_of_leavers > 0.6)
    union all
    select
        study,
        'restated',
        feature,
        true,
        concat(
            'It moves with splits that came later, so no model uses it from ', min(year), ' on.'
        )
    from {{ ref('restatement_tests') }}
    inner join studies using (market)
    where is_restated
    group by study, feature
    union all
    select
        study,
        'restated',
        'share basis',
        false,
        concat(
            'Closes show no splits, so they are on a late share basis, and only ratios are ',
            'features. In ', (select count(*) from doubted where doubted.study = studies.study),
            ' decisions the filings are plainly on another, and the values are in quarantine. ',
            'A smaller gap cannot be seen.'
        )
    from share_bases
    inner join studies using (market)
    union all
    select
        study,
        'restated',
        'profit totals',
        false,
        printf(
            '%.0f%% of income statements are dated about a year late: the vendor keeps the '
            || 'comparatives of the next year. This cannot be undone.', 100 * late_share
        )
    from late_incomes
    inner join studies using (market)
    union all
    select
        study,
        'backdated',
        'industry',
        false,
        concat('Industries dated ', year(min(valid_from)), ' are used for earlier years.')
    from
        (
            select distinct study, market, code
            from {{ ref('study_panel') }}
            where is_industry_backdated
        )
    inner join {{ ref('stg_listings') }} using (market, code)
    where industry is not null
    group by study
)

select * from findings order by all
