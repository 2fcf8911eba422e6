select * from {{ ref('compare_strategies') }} order by all
