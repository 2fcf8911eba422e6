{{ config(materialized='ephemeral') }}

with firms as (
    select
        market,
        code,
        decision_date,
        fiscal_year_end,
        months_to_go,
        expected,
        last_base_dps,
        usual_instalments,
        coalesce(first_plan_on <= decision_date, false) as has_plans,
        -- A forecast without instalments is stored as one at the year-end.
        if(list_sum(guided_instalments[1:3]) > 0, guided_instalments, null) as guided_parts
    from {{ ref('outlook_features') }}
    inner join {{ ref('outlook_forecasts') }} using (market, code, decision_date)
    inner join {{ ref('market_conventions') }} using (market)
    left join {{ ref('outlook_guidance') }} using (market, code, decision_date)
    left join (
        select market, code, min(known_on) as first_plan_on
        from {{ ref('plan_instalments') }}
        group by all
    ) using (market, code)
),

itemised as (
    select market, code, known_on, period_end, base_cash, false as is_filed
    from {{ ref('paid_instalments') }}
    union all
    select
        market,
        code,
        disclosed_on,
        {{ months_later('fiscal_year_end', 'unnest([-9, -6, -3, 0])') }},
        unnest(base_instalments),
        true
    from {{ ref('actual_dividends') }}
    where is_itemised
),

last_years as (
    select
        market,
        code,
        decision_date,
        [
            {% for quarter in [1, 2, 3] %}
                arg_max(base_cash, (is_filed, known_on, base_cash))
                filter (quarter = {{ quarter }}),
            {% endfor %}
        ] as last_parts
    from firms
    inner join (
        select *, {{ months_later('period_end', '24 - 3 * quarter') }} as fiscal_year_end
        from itemised
        cross join (select unnest([1, 2, 3, 4]) as quarter)
    ) using (market, code, fiscal_year_end)
    where known_on <= decision_date
    group by all
),

declared as (
    select
        market,
        code,
        decision_date,
        [
            {% for months in [9, 6, 3] %}
                max(base_cash)
                filter (date_diff('month', period_end, fiscal_year_end) = {{ months }}),
            {% endfor %}
        ] as declared_parts
    from firms
    inner join {{ ref('declared_instalments') }} using (market, code, fiscal_year_end)
    where decision_date >= known_on and decision_date < replaced_on
    group by all
),

estimated as (
    select
        *,
        [
            case
                when declared_parts[quarter] is not null then 0
                -- An interim plan that has not come within a quarter of its period will not.
                when has_plans and months_to_go <= 9 - 3 * quarter then 0
                when guided_parts is not null then guided_parts[quarter]
                when last_parts is not null and last_base_dps > 0
                    then expected * coalesce(last_parts[quarter], 0) / last_base_dps
                when quarter * usual_instalments % 4 = 0 then expected / usual_instalments
                else 0
            end for quarter in [1, 2, 3]
        ] as interims,
        greatest(expected - coalesce(list_sum(declared_parts), 0), 0) as undeclared,
        least(undeclared / {{ positive('list_sum(interims)') }}, 1) as scale
    from firms
    left join last_years using (market, code, decision_date)
    left join declared using (market, code, decision_date)
),

-- Once the year's last instalment may have gone ex, the next year is taken to repeat it.
slots as (
    select
        market,
        code,
        decision_date,
        has_plans,
        {{ months_later('fiscal_year_end', '3 * quarter - 12') }} as period_end,
        case
            when quarter % 4 = 0 then undeclared - scale * list_sum(interims)
            when quarter < 4 then scale * interims[quarter]
            else coalesce(declared_parts[quarter - 4], scale * interims[quarter - 4])
        end as base_cash
    from (select *, unnest(range(1, if(months_to_go > 0, 5, 9))) as quarter from estimated)
)

select * from slots
where base_cash > 1e-9
