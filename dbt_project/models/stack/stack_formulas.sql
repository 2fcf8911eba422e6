select study, year as search_year, feature, formula, correlation
from {{ fitted('stack_formulas') }}
order by all
