with repurchases as (select * from {{ ref('stg_repurchases') }} where market = 'jp'),

-- Span 1 is the year to the decision date; span 0 is the year after it.
spans as (
    select
        year,
        years_back,
        {{ jp_decision_date('year - years_back') }} as after_date,
        {{ jp_decision_date('year - years_back + 1') }} as until_date
    from {{ ref('decision_dates') }}
    cross join (select unnest([0, 1, 2, 3]) as years_back)
    where market = 'jp'
),

-- No row means no repurchase only in a span that has ended and that the data covers.
covered as (
    select * from spans
    where
        {{ last_weekday('until_date') }}
        <= (select max(date) from {{ ref('trading_days') }} where market = 'jp')
        and until_date <= {{ setting('known_until') }}
        and exists (
            select 1 from repurchases
            where disclosed_on > after_date and disclosed_on <= until_date
        )
)

select
    year,
    firms.code,
    years_back,
    until_date as known_on,
    coalesce(sum(repurchase_amount), 0) as repurchase_amount
from {{ ref('jp_candidates') }} as firms
inner join covered using (year)
left join repurchases
    on firms.code = repurchases.code and disclosed_on > after_date and disclosed_on <= until_date
where exclusion_reason is null
group by all
