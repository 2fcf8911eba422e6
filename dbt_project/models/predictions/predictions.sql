select
    study,
    model,
    year,
    code,
    {{ finite('probability', 12) }} as probability,
    is_flagged,
    label
from {{ fitted('predictions') }}
inner join (select study, year, code, label from {{ ref('study_panel') }}) using (study, year, code)
order by study, model, year, code
