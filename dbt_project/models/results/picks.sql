with latest as (
    select *
    from {{ ref('study_panel') }}
    inner join (select market, year, is_preview from {{ ref('decision_dates') }})
        using (market, year)
    qualify year = max(year) over (partition by study)
),

legs as (
    select study, model, year, code, leg as combined_leg
    from {{ ref('portfolio_selections') }}
    where strategy = 'combined'
),

reasons as (
    select
        study,
        code,
        array_to_string(list(
            concat(
                if(contribution > 0, '+ ', '- '),
                definition,
                ': ',
                standing
            )
            order by rank
        )[:3], '; ') as reasons
    from {{ ref('pick_reasons') }}
    group by all
)

select
    study,
    year,
    code,
    name,
    probability,
    rank() over (partition by study order by probability desc)::integer as rank,
    model,
    decision_date,
    is_flagged,
    industry,
    sort_yield,
    has_forecast,
    {{ direction_name('sign(forecast_yield_delta)::integer') }} as forecast,
    study = 'jp_dividend_increase'
    and probability > 0.5
    and coalesce(forecast_yield_delta <= 0, false)
        as is_unforecast_rise,
    combined_leg,
    reasons,
    (select is_simulated from {{ ref('warehouse_info') }}) as is_simulated,
    is_preview
from latest
inner join {{ ref('predictions') }} using (study, year, code)
inner join {{ ref('studies') }} using (study)
left join legs using (study, model, year, code)
left join reasons using (study, code)
where model = signal_model
order by study, rank, code
