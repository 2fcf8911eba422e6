{% set needs = [
    ('jp', 'listings', 'no firm is known to be in the First Section or Prime'),
    ('jp', 'prices', 'there is no decision date and no panel'),
    ('jp', 'dividends', 'there is no panel'),
    ('jp', 'statements', 'the accounting features are missing'),
    ('jp', 'earnings_forecasts', 'the forecast profit features are missing'),
    ('jp', 'ownership', 'the ownership features are missing'),
    ('jp', 'repurchases', 'the repurchase features and study are missing'),
    ('jp', 'bill_rates', 'rf is zero'),
    ('cn', 'listings', 'names, industries and listing ages are missing'),
    ('cn', 'prices', 'there is no decision date and no panel'),
    ('cn', 'statements', 'there is no panel'),
    ('cn', 'plans', 'there are no labels'),
    ('cn', 'bill_rates', 'rf is zero')
] %}

{% for market, input, consequence in needs %}
    select
        {{ text(market) }} as market,
        {{ text(input) }} as input,
        {{ text(consequence) }} as consequence
    {{ 'union all' if not loop.last }}
{% endfor %}
