select * from {{ ref('data_checks') }}
where status = 'crashed' or status = 'failed' and severity = 'critical'
