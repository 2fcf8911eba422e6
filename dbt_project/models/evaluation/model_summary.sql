select
    study,
    model,
    min(year) as first_year,
    max(year) as last_year,
    count(*)::integer as years,
    round(avg(columns([
        'auc', 'average_precision', 'accuracy', 'precision', 'recall', 'f1', 'brier_score',
        'calibration_error'
    ])), 10)
from {{ ref('model_metrics') }}
where unscored_reason is null
group by study, model
order by study, model
