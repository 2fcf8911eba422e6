select
    study,
    test,
    has_passed,
    detail,
    audited_at,
    input_fingerprint = (select info.input_fingerprint from {{ ref('warehouse_info') }} as info)
        as is_current
from {{ source('inputs', 'audit_runs') }}
order by study, test
