select * from {{ ref('issue_requests') }} where obstacle is not null
