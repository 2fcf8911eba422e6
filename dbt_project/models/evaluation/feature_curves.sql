with scored as (
    select study, model, decision_date, code, probability, label
    from {{ ref('predictions') }}
    inner join {{ ref('study_designs') }} using (study)
    where model = main_model and label is not null
),

features as (
    select study, model, probability, label, feature, value
    from (
        select
            study,
            model,
            probability,
            scored.label,
            {{ feature_columns() }}probability as "(probability)"
        from scored
        inner join {{ ref('study_panel') }} using (study, decision_date, code)
    ) unpivot (value for feature in (columns(* exclude (study, model, probability, label))))
),

ranges as (
    select
        study,
        feature,
        -- Flags and the model's own output are not trimmed.
        if(
            feature = '(probability)' or bool_and(value in (0, 1)),
            [min(value), max(value)],
            quantile_cont(value, [0.01, 0.99])
        ) as bounds
    from features
    group by study, feature
)

select
    study,
    model,
    feature,
    least(floor(80 * (value - bounds[1]) / greatest(bounds[2] - bounds[1], 1e-12)), 79)::integer + 1
        as bin,
    count(*)::integer as firms,
    {{ finite('avg(value)') }} as mean_value,
    avg(label) as event_rate,
    {{ finite('avg(probability)') }} as mean_probability
from features
inner join ranges using (study, feature)
where value between bounds[1] and bounds[2]
group by all
order by all
