{{ known_rows('features', 'known_on') }} and value is not null
qualify {{ is_last_load('market, code, known_on, feature') }}
