"""Find values that a vendor rewrote for splits that had not yet happened.

A restated per-share figure is a true one divided by the later split. So its log follows the log
of a per-share figure that we built ourselves, and falls one for one with the later split. An
honest feature does not, however well it predicts.
"""

import numpy as np
import pandas as pd
import pyarrow as pa
from statsmodels.regression.linear_model import OLS

REFERENCES = [
    "price",
    "one_share",
    "net_profit",
    "equity",
    "capital_reserve",
    "retained_earnings",
    "revenue",
]
MIN_SPLITS = 15
MIN_CORRELATION = 0.35
# A restated value's effect is -1.
LARGEST_EFFECT, LARGEST_T_STAT = -0.4, -4

SCHEMA = pa.schema(
    {"market": pa.string(), "feature": pa.string(), "year": pa.int32(), "follows": pa.string()}
    | {"split_effect": pa.float64(), "t_stat": pa.float64(), "is_restated": pa.bool_()}
)


def screen(suspects: pd.DataFrame, references: pd.DataFrame) -> pa.Table:
    """Test each suspect for each year on the years before it, so no verdict uses the future."""
    keys = ["market", "year", "code"]
    trusted = references.set_index(keys).sort_index()
    logs = np.log(trusted[REFERENCES].astype("float64").where(lambda values: values > 0))
    rows = []
    for (market, feature), values in suspects.groupby(["market", "feature"]):
        value = values.set_index(keys).value.reindex(trusted.index).dropna()
        # A user may have taken the log already.
        readings = [np.log(value[value > 0]), value]
        samples = [
            _demeaned(logs.assign(split=trusted.later_split, value=each)) for each in readings
        ]
        is_restated = False
        for year in sorted(values.year.unique()):
            tests = [test for years, sample in samples if (test := _test(sample[years < year]))]
            _, follows, effect, t_stat = max(tests, default=(0, None, np.nan, np.nan))
            is_restated |= bool(effect < LARGEST_EFFECT and t_stat < LARGEST_T_STAT)
            rows.append((market, feature, year, follows, effect, t_stat, is_restated))
    return pa.Table.from_pandas(pd.DataFrame(rows, columns=SCHEMA.names), SCHEMA)


def _demeaned(frame: pd.DataFrame) -> tuple[np.ndarray, pd.DataFrame]:
    known = frame.dropna(subset=["value", "split"])
    centred = known - known.groupby("year").transform("mean")
    centred["has_split"] = known.split.abs() > 0.1
    return known.index.get_level_values("year").to_numpy(), centred.reset_index(drop=True)


def _test(sample: pd.DataFrame) -> tuple[float, str, float, float] | None:
    if sample.has_split.sum() < MIN_SPLITS or not sample.value.std() > 0:
        return None
    with np.errstate(all="ignore"):
        usable = [name for name in REFERENCES if sample[name].count() > len(sample) / 2]
        closeness = sample[usable].corrwith(sample.value).abs().fillna(0)
    if not closeness.max() >= MIN_CORRELATION:
        return None
    follows = str(closeness.idxmax())
    # Dear stocks and those with few shares split more, so both are held fixed as well.
    held = [name for name in ("price", "one_share") if name in usable]
    terms = list(dict.fromkeys([follows, "split", *held]))
    known = sample[["value", *terms]].dropna().to_numpy()
    fit = OLS(known[:, 0], np.column_stack([known[:, 1:], np.ones(len(known))])).fit(cov_type="HC1")
    effect, t_stat = fit.params[1] / fit.params[0], fit.tvalues[1] * np.sign(fit.params[0])
    return closeness.max(), follows, effect, t_stat
