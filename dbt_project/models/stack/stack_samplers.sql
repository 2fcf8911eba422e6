select study, year as search_year, sampler, training_rows, validation_auc
from {{ fitted('stack_samplers') }}
order by all
