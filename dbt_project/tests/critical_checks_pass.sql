{{ blocking_checks(ref('data_checks')) }}
