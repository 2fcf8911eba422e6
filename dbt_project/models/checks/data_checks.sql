select * from {{ ref('run_expectations') }} order by suite, subject, rule
