select * exclude (load_id) from {{ ref('loaded_splits') }} where known_on <= {{ known_until() }}
