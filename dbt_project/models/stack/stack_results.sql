with bases as (
    select *, concat('stack_base_', base) as model
    from {{ ref('stack_candidates') }}
    where base is not null
)

select
    study,
    year,
    model,
    learner,
    subset,
    first_training_year,
    last_training_year,
    is_adapted,
    auc,
    f1,
    unscored_reason
from {{ ref('model_metrics') }}
semi join bases using (study, year)
left join bases using (study, model, year)
where model in ('logistic', 'adaptive_stack') or base is not null
order by study, year, model
