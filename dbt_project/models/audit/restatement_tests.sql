select
    * exclude (split_effect, t_stat, is_restated),
    {{ finite("columns(['split_effect', 't_stat'])", 6) }},
    is_restated
from {{ ref('screen_for_restatement') }}
order by market, feature, year
