with studies as (select * from {{ ref('studies') }}),

eligible as (
    select study, year, code, sort_yield, label, label_known_on
    from {{ ref('study_panel') }}
    inner join studies using (study)
    where coalesce(traded_value, 0) >= min_traded_value
),

scored as (
    select study, model, year, code, probability, sort_yield
    from {{ ref('predictions') }}
    inner join eligible using (study, year, code)
    inner join studies using (study)
    where model in ('ensemble', main_model, signal_model)
),

-- Strategies that need no model start when the models do, so that all can be compared.
comparable as (
    select eligible.*
    from eligible
    left join (select study, min(year) as first_year from scored group by all) using (study)
    where year >= coalesce(first_year, year)
),

sorted_once as (
    select
        *,
        {{ tercile('probability', 'study, model, year') }} as probability_leg,
        {{ tercile('sort_yield', 'study, model, year') }} as yield_leg
    from scored
),

sorted_twice as (
    select *, {{ tercile('probability', 'study, model, year, yield_leg') }} as leg_within_yield
    from sorted_once
),

selections as (
    select study, model, 'probability' as strategy, probability_leg as leg, year, code
    from sorted_once
    union all
    select study, model, 'combined' as strategy, yield_leg as leg, year, code
    from sorted_twice
    where leg_within_yield = yield_leg
    union all
    select
        study,
        'none' as model,
        'yield' as strategy,
        {{ tercile('sort_yield', 'study, year') }} as leg,
        year,
        code
    from comparable
    union all
    select study, 'none' as model, 'perfect_foresight' as strategy, 'top' as leg, year, code
    from comparable
    where label = 1
)

select * from selections where leg is not null
