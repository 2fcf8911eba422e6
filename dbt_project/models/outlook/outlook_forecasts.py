from typing import Any

import pyarrow as pa


def model(dbt: Any, session: Any) -> pa.Table:
    from payoutlab.dbt_bridge.outlook import forecast_dividends

    # Nothing is fitted to data that failed a check.
    dbt.ref("blocking_checks")
    return forecast_dividends(
        settings=dbt.source("inputs", "settings").df(),
        features=dbt.ref("outlook_features"),
        outcomes=dbt.ref("annual_dividends"),
    )
