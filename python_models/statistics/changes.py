"""Whether a measure really differs between two workspaces, on the cases that both have.

Each function takes one row per case, with its value `here` and `there`.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from payoutlab.python_models.scoring import auc
from payoutlab.python_models.statistics.comparisons import delong, difference_across_years
from payoutlab.python_models.statistics.holm import holm
from payoutlab.python_models.statistics.return_gaps import yearly_gap

LEVEL = 0.05


class Change(NamedTuple):
    samples: int
    here: float
    there: float
    change: float
    lower_95: float
    upper_95: float
    p_value: float


def auc_change(cases: pd.DataFrame) -> Change:
    def in_year(year: pd.DataFrame) -> tuple[float, ...]:
        labels, here, there = year[["label", "here", "there"]].to_numpy("float64").T
        return auc(labels, here), auc(labels, there), *delong(labels, here, there)

    return _across_years([in_year(year) for _, year in cases.groupby("year")])


def error_change(cases: pd.DataFrame) -> Change:
    def in_year(year: pd.DataFrame) -> tuple[float, ...]:
        gaps = year.here - year.there
        return year.here.mean(), year.there.mean(), gaps.mean(), gaps.var() / len(gaps)

    return _across_years([in_year(year) for _, year in cases.groupby("year")])


def return_change(cases: pd.DataFrame) -> Change:
    here, there = cases.sort_values("month")[["here", "there"]].to_numpy("float64").T
    return Change(len(here), 12 * here.mean(), 12 * there.mean(), *yearly_gap(here - there))


def _across_years(years: list[tuple[float, ...]]) -> Change:
    here, there, differences, variances = np.array(years).T
    verdict = difference_across_years(differences, variances)
    return Change(len(years), here.mean(), there.mean(), *verdict)


# For each measure, its test and the sign of a change for the better.
MEASURES = {"auc": (auc_change, 1), "error": (error_change, -1), "net return": (return_change, 1)}


def judge_changes(cases: dict[str, pd.DataFrame]) -> pd.DataFrame:
    """One row per measure and `subject`. The correction counts all that changed."""
    rows = [
        (subject, measure, sign, np.allclose(its.here, its.there, rtol=0, atol=1e-9), *test(its))
        for measure, (test, sign) in MEASURES.items()
        for subject, its in cases[measure].groupby("subject")
    ]
    judged = pd.DataFrame(rows, columns=["subject", "measure", "sign", "is_same", *Change._fields])
    is_same, sign = judged.pop("is_same").astype(bool), judged.pop("sign")
    judged["adjusted_p_value"] = adjusted = holm(judged.p_value.astype(float).mask(is_same))
    judged["verdict"] = np.select(
        [is_same, adjusted.isna(), adjusted >= LEVEL, sign * judged.change > 0],
        ["same", "too few samples", "within chance", "better"],
        "worse",
    )
    return judged
