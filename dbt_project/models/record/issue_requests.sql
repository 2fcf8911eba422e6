with requested as (
    select
        issue_study as study,
        preview_market is not null as wants_preview,
        coalesce(issue_first_year, latest_year) as first_year,
        coalesce(issue_last_year, latest_year) as last_year
    from {{ ref('stg_settings') }}
    left join (select study, max(year) as latest_year from {{ ref('sample_counts') }} group by all)
        on issue_study = study
    where issue_study is not null
),

years as (
    select study, wants_preview, unnest(range(first_year, last_year + 1))::integer as year
    from requested
),

counts as (
    select *, lag(firms) over (partition by study order by year) as firms_last_year
    from {{ ref('sample_counts') }}
    inner join (select study, market from {{ ref('studies') }}) using (study)
    inner join (select market, year, is_preview from {{ ref('decision_dates') }})
        using (market, year)
)

select
    study,
    year,
    is_preview,
    case
        when wants_preview and is_preview is not true
            then 'a preview needs prices that end in the 31 days before its decision date'
        when decision_date is null then 'the prices do not reach its decision date'
        when firms = 0 then 'no firm is in the panel'
        when not is_preview and firms < 0.7 * firms_last_year
            then concat(
                    'the filings do not reach its decision date: ', firms, ' firms against ',
                    firms_last_year, ' the year before'
                )
    end as obstacle
from years
left join counts using (study, year)
