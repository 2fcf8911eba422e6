with firms as (
    select
        year,
        code,
        decision_date,
        {{ mid_rank('price', 'year') }} as dearness
    from {{ ref('cn_candidates') }}
    where exclusion_reason is null
),

past as (
    select code, year as past_year, dearness as past_dearness, label, label_known_on
    from firms
    inner join {{ ref('cn_labels') }} using (year, code)
)

-- Boards have a price at which they split: how dear was the stock when they did, or did not?
select
    year,
    firms.code,
    dearness - arg_max(past_dearness, past_year) filter (label = 1) as price_over_last_plan,
    dearness - max(past_dearness) filter (label = 0) as price_over_dearest_pass,
    sum((label = 0 and past_dearness > 0.7)::integer) as passes_while_dear
from firms
left join past on firms.code = past.code and past_year < year and label_known_on <= decision_date
group by year, firms.code, dearness
