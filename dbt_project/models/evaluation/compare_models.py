from typing import Any

import pyarrow as pa


def model(dbt: Any, session: Any) -> pa.Table:
    from python_models.statistics.comparisons import compare_models

    return compare_models(dbt.ref("compared_predictions").df())
