select * from {{ ref('run_event_tests') }} order by all
