{{ config(meta={'is_volatile': true}) }}

select
    study,
    learner,
    year,
    fit_date,
    fingerprint,
    fitted_at::timestamp < '{{ run_started_at.replace(tzinfo=none) }}' as is_reused,
    seconds,
    skip_reason
from {{ ref('fit_folds') }}
order by study, learner, year
