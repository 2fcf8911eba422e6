{{ known_rows('bill_rates', 'date') }}
qualify {{ is_last_load('market, date') }}
