{{ known_rows('index_prices', 'date') }}
qualify {{ is_last_load('market, name, date') }}
