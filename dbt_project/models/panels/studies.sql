with declared as (
    {% for name, study in var('studies').items() %}
        select
            {{ text(name) }} as study,
            {{ text(study.title) }} as title,
            {{ text(study.market) }} as market,
            {{ text(study.panel) }} as panel,
            {{ text(study.main_model) }} as main_model,
            {{ study.learners }}::varchar[] as learners,
            {{ study.get('follows_japanese_paper', false) }} as follows_japanese_paper
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    *,
    {{ market_setting('signal_model') }} as signal_model,
    {{ market_setting('min_traded_value') }} as min_traded_value,
    {{ market_setting('borrow_rate') }} as borrow_rate
from declared
order by study
