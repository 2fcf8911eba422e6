-- Not cut at as_of: an industry with no history may serve earlier years.
select
    * exclude (problem, source_row),
    row_number() over (
        partition by market, code
        order by valid_from, load_id, hash(*columns(* exclude (source_row)))
    ) as version
from {{ source('inputs', 'listings') }}
where problem is null
