select study, year, code, name, decision_date, label, outcome, label_known_on
from {{ ref('study_panel') }}
order by study, code, year
