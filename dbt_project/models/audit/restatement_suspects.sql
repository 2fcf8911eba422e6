with firms as (select * from {{ ref('restatement_references') }})

select market, year, code, feature, value from {{ ref('user_features') }}
union all
select market, year, code, feature, value
from firms unpivot (value for feature in (vendor_eps, vendor_diluted_eps))
union all
select market, year, code, 'adjusted_close' as feature, max(adjusted_close) as value
from (select market, year, code, price_date as date from firms)
inner join {{ ref('stg_prices') }} using (market, code, date)
where adjusted_close is not null
group by all
