select * from {{ ref('fit_folds') }} order by study, learner, year
