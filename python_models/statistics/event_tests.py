"""Whether firms beat the market in the years around their event."""

import pandas as pd
import pyarrow as pa
from scipy.stats import ttest_1samp

SCHEMA = pa.schema(
    {"study": pa.string(), "sample": pa.string()}
    | dict.fromkeys(["relative_year", "years"], pa.int32())
    | dict.fromkeys(["mean_return", "standard_deviation", "t_stat", "p_value"], pa.float64())
)


def one_sided_t_tests(event_returns: pd.DataFrame) -> pa.Table:
    """Test that the mean is positive, with one observation per event year."""
    rows = []
    for key, returns in event_returns.groupby(SCHEMA.names[:3]).adjusted_return:
        test = ttest_1samp(returns, 0, alternative="greater") if returns.std() > 0 else (None, None)
        rows.append((*key, len(returns), returns.mean(), returns.std(), *test))
    return pa.Table.from_pandas(pd.DataFrame(rows, columns=SCHEMA.names), SCHEMA)
