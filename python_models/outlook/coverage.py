"""Widen the ranges where the settled ones held the outcome too seldom."""

import numpy as np
import pandas as pd
from payoutlab.python_models.outlook.distribution import TOLERANCE, Distributions

# Above 80%, since a bad year for one firm is a bad year for all.
AIM = 0.83
# Never under 80%: calm years are no promise of another.
LEVELS = np.array([0.8, 0.88])
YEARS = 2
# Until outcomes come, each level counts as having held as often as it says, over this many rows.
PRIOR_ROWS = 2_000


def ranges_held(curves: Distributions, paid: np.ndarray) -> np.ndarray:
    """Whether each row's range held its outcome, with a column for each of the LEVELS."""
    return np.column_stack(
        [
            (low * (1 - TOLERANCE) <= paid) & (paid <= high * (1 + TOLERANCE))
            for low, high in map(curves.likely_range, LEVELS)
        ]
    )


def range_levels(rows: pd.DataFrame, has_held: np.ndarray) -> np.ndarray:
    """For each row, the level whose ranges would have met the aim, on what was known that day.

    Args:
        rows: decision_date, and the outcome's known_on.
        has_held: From `ranges_held`. It is read only from known_on.
    """
    by_day = pd.DataFrame(has_held).groupby(rows.known_on.to_numpy())
    held, settled = by_day.sum(), by_day.size()
    levels = {}
    for day in rows.decision_date.unique():
        recent = slice(day - pd.DateOffset(years=YEARS), day)
        shares = (held[recent].sum() + PRIOR_ROWS * LEVELS) / (settled[recent].sum() + PRIOR_ROWS)
        levels[day] = np.interp(AIM, shares, LEVELS)
    return rows.decision_date.map(levels).to_numpy()
