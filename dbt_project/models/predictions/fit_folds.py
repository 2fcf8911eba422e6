from typing import Any

import pyarrow as pa


def model(dbt: Any, session: Any) -> pa.Table:
    from payoutlab.dbt_bridge.fitting import fit_folds

    dbt.ref("data_checks")  # Nothing is fitted to data that failed a check.
    return fit_folds(
        session,
        settings=dbt.ref("stg_settings").df(),
        studies=dbt.ref("studies").df(),
        panel=dbt.ref("study_panel").df(),
        extra_features=dbt.ref("extra_features").select("study, year, code, feature, value").df(),
        catalogue=dbt.ref("feature_catalogue").df(),
    )
