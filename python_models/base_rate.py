"""Forecast a cohort's event rate, which moves too much for last year's to be a good guess.

What tells firms apart within a year also moves the rate between years: when most firms' profits
and prices have risen, more of them raise. A logistic regression with a level for each year learns
the first effect from thousands of firms, and so predicts the second without many years.
"""

from collections.abc import Callable

import numpy as np
import pandas as pd
from payoutlab.python_models.fold import Cohort, Fold
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

# Large indicators escape the penalty, so each year's level is fitted freely.
LEVEL_SCALE = 10
LEVEL_DECAY = 0.2


def fit_event_rate(
    fold: Fold, training: np.ndarray, weights: np.ndarray
) -> Callable[[Cohort], float]:
    # Ranked across all of the fold's years together, so that a whole cohort can be high or low.
    pools = {name: np.sort(values.dropna()) for name, values in fold.features.items()}
    ranks = _ranks_among(pools, fold.features[training])
    years = fold.rows.year.to_numpy()[training]
    known_years = np.unique(years)
    levels = LEVEL_SCALE * (years[:, None] == known_years).astype("float32")
    model = LogisticRegression(C=0.1, solver="newton-cholesky")
    model.fit(np.hstack([ranks, levels]), fold.labels[training], weights)
    slopes, yearly = np.split(model.coef_[0].astype("float64"), [ranks.shape[1]])
    level = np.average(LEVEL_SCALE * yearly, weights=LEVEL_DECAY ** (years.max() - known_years))

    def forecast(cohort: Cohort) -> float:
        log_odds = _ranks_among(pools, cohort.features) @ slopes + model.intercept_[0] + level
        return float(expit(log_odds).mean())

    return forecast


def _ranks_among(pools: dict[str, np.ndarray], features: pd.DataFrame) -> np.ndarray:
    """Each value's mid-rank in its feature's sorted pool, about -0.5 to 0.5. A gap is 0."""
    ranks = np.empty((len(features), len(pools)), "float32", order="F")
    for at, (name, pool) in enumerate(pools.items()):
        values = features[name].to_numpy()
        # Searching in order keeps the pool in the processor's cache.
        order, shares = values.argsort(), np.empty(len(values))
        ordered = values[order]
        below, up_to = pool.searchsorted(ordered, "left"), pool.searchsorted(ordered, "right")
        shares[order] = (below + up_to + 1) / 2 / len(pool)
        ranks[:, at] = np.where(np.isnan(values), 0, shares - 0.5)
    return ranks
