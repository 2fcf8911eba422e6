{{ known_rows('exchange_rates', 'date') }}
qualify {{ is_last_load('market, date') }}
