select * from {{ ref('blocking_checks') }}
