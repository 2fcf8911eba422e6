from typing import Any

import pyarrow as pa


def model(dbt: Any, session: Any) -> pa.Table:
    from payoutlab.dbt_bridge.fitting import fit_folds

    # Nothing is fitted to data that failed a check, or that is too old for the picks asked for.
    dbt.ref("blocking_checks")
    dbt.ref("issue_requests")
    return fit_folds(
        settings=dbt.source("inputs", "settings").df(),
        studies=dbt.ref("study_designs").df(),
        panel=dbt.ref("study_panel"),
        indicators=dbt.ref("industry_indicators"),
        catalogue=dbt.ref("feature_catalogue"),
    )
