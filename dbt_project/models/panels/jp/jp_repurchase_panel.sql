with outcomes as (
    select year, code, known_on, repurchase_amount
    from {{ ref('jp_repurchase_years') }}
    where years_back = 0
)

select
    panel.* replace (
        (repurchase_amount > 0)::integer as label,
        known_on as label_known_on,
        (['no_repurchase', 'repurchase'])[1 + (repurchase_amount > 0)::integer] as outcome,
        {{ finite('repurchase_amount / market_value') }} as outcome_size,
        repurchase_1y = 1 as had_event_last_year
    )
from {{ ref('jp_panel') }} as panel
left join outcomes using (year, code)
-- Without any repurchase data there is no study.
where exists (select 1 from {{ ref('stg_repurchases') }} where market = 'jp')
