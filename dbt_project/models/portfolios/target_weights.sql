with latest as (select study, max(year) as year from {{ ref('study_panel') }} group by all)

select
    study,
    model,
    strategy,
    leg,
    year,
    code,
    name,
    round(target_weight, 12) as target_weight,
    -- An analyst trades today's holdings, so these are shares of the leg's present value.
    round(coalesce(drifted_weight / nullif(sum(drifted_weight) over legs, 0), 0), 12)
        as held_weight,
    round(target_weight - held_weight, 12) as trade
from {{ ref('portfolio_trades') }}
inner join latest using (study, year)
inner join {{ ref('studies') }} using (study)
left join
    (select market, year, code, name from {{ ref('firm_snapshots') }})
    using (market, year, code)
where weighting = 'buy_and_hold' and strategy != 'perfect_foresight'
window legs as (partition by study, model, strategy, leg)
-- A year that could not be scored is no order to sell everything.
qualify sum(target_weight) over legs > 0
order by all
