with outlook as not materialized (select * from {{ ref('dividend_outlook') }}),

outlook_days as (
    select market, decision_date as known_on, avg((realised_dps is not null)::integer) as realised
    from outlook
    group by all
),

studies as (select study, market, signal_model as model from {{ ref('study_designs') }}),

study_days as (select study, market, decision_date as known_on from {{ ref('study_calendar') }}),

-- What portfolios sort on, and the forecasts whose later returns are always measured.
wanted as (
    select market, decision_date, unnest([signal, first_sort]) as signal
    from {{ ref('book_rules') }}
    inner join {{ ref('book_calendar') }} using (calendar, market)
    union
    select
        market,
        known_on,
        unnest(['expected_yield', 'trailing_yield', 'p_rise', 'p_cut', 'p_beat'])
    from outlook_days
    union
    select market, known_on, study from study_days
),

of_studies as (
    select *, regexp_extract(signal, '[^ ]+$') as study
    from wanted
    where study in (select studies.study from studies) and not starts_with(signal, 'user: ')
),

of_users as (select * from wanted where starts_with(signal, 'user: ')),

from_outlook as (
    select dates.*, code, {{ outlook_signal() }} as value
    from (
        select wanted.*, known_on
        from wanted
        anti join of_studies using (signal)
        anti join of_users using (signal)
        asof inner join outlook_days
            on wanted.market = outlook_days.market and decision_date >= known_on
        -- Foresight of the first few firms to report is no ceiling.
        where realised >= 0.5 or not starts_with(signal, 'realised')
    ) as dates
    inner join outlook on dates.market = outlook.market and known_on = outlook.decision_date
),

study_values as (
    select study, study as signal, decision_date as known_on, code, probability as value
    from {{ ref('predictions') }}
    semi join studies using (study, model)
    union all
    select
        study,
        unnest(['sort_yield: ', 'realised: ']) || study,
        decision_date,
        code,
        unnest([sort_yield, outcome_size])
    from {{ ref('study_panel') }}
),

from_studies as (
    select market, decision_date, signal, code, value
    from (
        select of_studies.*, known_on
        from of_studies
        asof inner join study_days
            on of_studies.study = study_days.study and decision_date >= known_on
    )
    inner join study_values using (study, signal, known_on)
),

user_values as ({{ user_features_on(
        '(select distinct market, decision_date from of_users)', 'select lower(signal) from of_users'
    ) }}
),

-- A feature that was ever found restated gave away later splits in all its years.
from_users as (
    select market, decision_date, signal, code, value
    from of_users
    inner join user_values using (market, decision_date)
    anti join (select market, feature from {{ ref('restatement_tests') }} where is_restated)
        using (market, feature)
    where lower(signal) = lower(feature)
)

select market, signal, decision_date, code, value
from (
    select * from from_outlook
    union all by name
    select * from from_studies
    union all by name
    select * from from_users
)
where isfinite(value)
