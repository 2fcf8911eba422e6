with issued as (select * from {{ ref('issued_picks') }} where is_standing),

issues as (
    select distinct
        study, year, decision_number, kind, model, decision_date, loads, settings, payoutlab_version
    from issued
    where loads is not null
),

-- Only a load with rows that were known by the decision date can have changed its picks.
loads_now as (
    select market, label as load, min(known_on) as first_known_on
    from {{ ref('load_labels') }}
    inner join {{ ref('input_dates') }} using (load_id)
    group by all
),

causes as (
    select
        study,
        year,
        decision_number,
        kind,
        model,
        array(
            select load from loads_now
            where loads_now.market = studies.market and first_known_on <= decision_date
                and not list_contains(issues.loads, load)
            order by load
        ) as added_loads,
        list_filter(loads, lambda load: not list_contains(all_loads, load)) as withdrawn_loads,
        -- A setting that came with a later release is no change.
        not json_contains(info.settings, issues.settings) as has_other_settings,
        issues.payoutlab_version != info.payoutlab_version as has_other_version
    from issues
    inner join {{ ref('study_designs') }} as studies using (study)
    cross join {{ ref('warehouse_info') }} as info
    cross join (select list(load) as all_loads from loads_now)
),

compared as (
    select
        study,
        year,
        decision_number,
        code,
        issued.probability as issued_probability,
        rebuilt.probability as rebuilt_probability
    from issued
    full join (
        select *
        from {{ ref('predictions') }}
        inner join {{ ref('study_calendar') }} using (study, year, decision_date)
        semi join issues using (study, year, decision_number, model)
    ) as rebuilt using (study, year, decision_number, code)
)

select
    study, year, code, kind, issued_probability, rebuilt_probability,
    causes.* exclude (study, year, kind, model)
from compared
inner join causes using (study, year, decision_number)
where issued_probability is distinct from rebuilt_probability
order by study, year, decision_number, code
