with entries as (
    select market, year, code, is_traded, quoted_return, implausible_return
    from {{ ref('daily_returns') }}
    inner join {{ ref('decision_dates') }} using (market)
    where date = entry_date
),

limits as (
    select
        market,
        year,
        code,
        case
            when market != 'cn' then null
            when code[1] in ('4', '8', '9') then 0.3
            when starts_with(code, '68') then 0.2
            when starts_with(code, '30') and entry_date >= date '2020-08-24' then 0.2
            else 0.1
        end as daily_limit
    from {{ ref('firm_snapshots') }}
    inner join
        (select market, year, entry_date from {{ ref('decision_dates') }})
        using (market, year)
    where entry_date is not null
),

judged as (
    select
        market,
        year,
        code,
        case
            when is_traded is null then 'halted'
            when not is_traded or implausible_return is not null then 'bad price'
            -- The limit price is rounded to the fen, so the move can fall just short.
            when quoted_return >= daily_limit - 0.002 then 'limit up'
        end as reason
    from limits
    left join entries using (market, year, code)
)

select * from judged where reason is not null
