-- Picks count as live only if they could still be traded about when the backtest trades them.
{% set live_days = 7 %}
{% set most_loads_to_repeat = 200 %}

with labels as (select list(label order by load_id) as all_loads from {{ ref('load_labels') }}),

proposed as (
    select
        study,
        year,
        decision_number,
        case
            when is_simulated then 'simulated'
            when requests.is_preview then 'preview'
            when
                as_of is null and built_at::date - decision_date between 0 and {{ live_days }}
                then 'live'
            else 'backfilled'
        end as kind,
        requests.is_preview,
        built_at as issued_at,
        decision_date,
        model,
        code,
        name,
        probability,
        rank() over (partition by study, decision_date order by probability desc)::integer as rank,
        is_flagged,
        input_fingerprint,
        row_number() over (partition by study, decision_date order by probability desc, code asc)
        = 1 as is_first,
        settings,
        payoutlab_version
    from {{ ref('issue_requests') }} as requests
    inner join {{ ref('study_designs') }} using (study)
    inner join {{ ref('predictions') }} using (study, year, decision_date)
    inner join (select study, decision_date, code, name from {{ ref('decisions') }})
        using (study, decision_date, code)
    cross join {{ ref('warehouse_info') }}
    where model = signal_model
),

on_record as (
    select study, year, decision_number, max(issue_number) as issues
    from {{ source('inputs', 'issued_picks') }}
    where not is_preview
    group by all
)

-- An issue stands, even if its day is moved, until one that gives a reason supersedes it.
-- Previews may be repeated.
select
    proposed.* exclude (is_first),
    if(is_first or len(all_loads) <= {{ most_loads_to_repeat }}, all_loads, null) as loads,
    if(is_preview, null, coalesce(issues, 0) + 1) as issue_number,
    if(issue_number > 1, run.supersede_reason, null) as supersede_reason
from proposed
left join on_record using (study, year, decision_number)
cross join labels
cross join {{ source('inputs', 'run') }} as run
where is_preview or issues is null or run.supersede_reason is not null
