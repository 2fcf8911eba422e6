select * from {{ ref('compare_models') }} order by all
