select
    study,
    year,
    input,
    coalesce(sum(row_count), 0)::bigint as row_count
from {{ ref('sample_counts') }}
inner join {{ ref('studies') }} using (study)
inner join {{ ref('input_needs') }} using (market)
left join (select input as dated_input, market as dated_market, * exclude (input, market) from {{ ref('input_dates') }})
    on input = dated_input and market = dated_market
    -- A listing stands until it changes; other inputs must be renewed each year.
    and (decision_date - known_on between 0 and 365 or input = 'listings' and known_on <= decision_date)
group by all
order by all
