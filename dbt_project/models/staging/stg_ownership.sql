{{ known_rows('ownership', 'disclosed_on') }}
qualify {{ is_last_load('market, code, disclosed_on') }}
