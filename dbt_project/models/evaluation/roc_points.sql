with points as (
    select
        study,
        model,
        year,
        probability as threshold,
        others_so_far / (sample_metrics.firms - sample_metrics.events) as false_positive_rate,
        events_so_far / sample_metrics.events as true_positive_rate
    from {{ ref('score_steps') }} as steps
    inner join {{ ref('sample_metrics') }} as sample_metrics using (study, model, year, sample)
    where sample = 'all' and unscored_reason is null and steps.firms > 0
)

select * from points
union all
select distinct
    study, model, year, null as threshold, 0 as false_positive_rate, 0 as true_positive_rate
from points
order by study, model, year, false_positive_rate, true_positive_rate
