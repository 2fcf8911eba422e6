select * from {{ fitted('hyperparameters') }} order by study, model, year, parameter
