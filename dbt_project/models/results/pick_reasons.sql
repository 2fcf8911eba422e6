with latest as (
    select study, max(decision_date) as decision_date from {{ ref('decisions') }} group by all
),

contributions as (
    select
        *,
        {{ mid_rank('feature_value', 'study, feature') }} as percentile,
        bool_and(feature_value in (0, 1)) over (partition by study, feature) as is_flag,
        sum(contribution) filter (feature = '(baseline)') over firm as base_log_odds,
        sum(contribution) filter (feature != '(baseline)') over firm as total_contribution
    from {{ ref('shap_values') }}
    inner join latest using (study, decision_date)
    inner join {{ ref('study_designs') }} using (study)
    where model = signal_model
    window firm as (partition by study, code)
)

select
    study,
    model,
    year,
    code,
    row_number() over (
        partition by study, code order by abs(contribution) desc, feature asc
    )::integer as rank,
    feature,
    coalesce(definition, feature) as definition,
    feature_value,
    case
        when feature_value is null then 'unknown'
        when is_flag then if(feature_value = 1, 'yes', 'no')
        when percentile >= 0.9 then 'very high'
        when percentile >= 0.65 then 'high'
        when percentile > 0.35 then 'average'
        when percentile > 0.1 then 'low'
        else 'very low'
    end as standing,
    contribution,
    {{ finite('1 / (1 + exp(-base_log_odds))', 6) }} as baseline,
    {{ finite('total_contribution', 6) }} as total_contribution
from contributions
left join {{ ref('feature_catalogue') }} using (study, feature)
where feature != '(baseline)'
qualify rank <= 8
order by study, code, rank
