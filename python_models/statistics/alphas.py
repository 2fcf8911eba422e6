"""Factor regressions with Newey-West standard errors."""

import pandas as pd
import pyarrow as pa
from statsmodels.regression.linear_model import OLS

FACTOR_MODELS = {
    "capm": ["mkt"],
    "ff3": ["mkt", "smb", "hml"],
    "carhart": ["mkt", "smb", "hml", "mom"],
    "ff5": ["mkt", "smb", "hml", "rmw", "cma"],
    "ff5_momentum": ["mkt", "smb", "hml", "rmw", "cma", "mom"],
}
NEWEY_WEST_LAGS = 3
MIN_MONTHS = 18

KEYS = ["study", "model", "strategy", "leg", "weighting", "source"]
SCHEMA = pa.schema(
    dict.fromkeys([*KEYS, "factor_model", "term"], pa.string())
    | {"months": pa.int32()}
    | dict.fromkeys(["estimate", "t_stat", "p_value", "r_squared"], pa.float64())
)


def regress_on_factors(months: pd.DataFrame) -> pa.Table:
    """Regress each portfolio's `excess_return` on every factor model that its months support."""
    rows = []
    for key, portfolio in months.sort_values("month").assign(alpha=1.0).groupby(KEYS):
        for factor_model, factors in FACTOR_MODELS.items():
            terms = ["alpha", *factors]
            known = portfolio[["excess_return", *terms]].dropna().to_numpy("float64")
            if len(known) < MIN_MONTHS or not known[:, 0].any():
                continue
            fit = OLS(known[:, 0], known[:, 1:]).fit(
                cov_type="HAC", cov_kwds={"maxlags": NEWEY_WEST_LAGS}
            )
            rows += [
                (*key, factor_model, term, len(known), estimate, t_stat, p_value, fit.rsquared)
                for term, estimate, t_stat, p_value in zip(
                    terms, fit.params, fit.tvalues, fit.pvalues, strict=True
                )
            ]
    return pa.Table.from_pandas(pd.DataFrame(rows, columns=SCHEMA.names), SCHEMA)
