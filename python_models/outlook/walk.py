"""Walk through a market's history: each fit scores the days from its date to the next fit's."""

import hashlib
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
from payoutlab.python_models.effort import Effort
from payoutlab.python_models.outlook import learner
from payoutlab.python_models.outlook.coverage import range_levels, ranges_held
from payoutlab.python_models.outlook.distribution import (
    EXCEEDS,
    HOLDS,
    KNOTS,
    Distributions,
    knots,
    passed_knots,
)
from payoutlab.python_models.outlook.history import History
from payoutlab.python_models.outlook.season import season_shifts
from payoutlab.python_models.subtasks import on_one_thread
from scipy.special import expit

# Curves are drawn for this many rows at a time: all at once would outweigh the features.
BLOCK_ROWS = 50_000


@dataclass(frozen=True)
class Period:
    """All that one fit may see, and the firms that it scores, as one matrix for each day."""

    fit_date: pd.Timestamp
    features: np.ndarray
    passed: np.ndarray
    weights: np.ndarray
    days: list[np.ndarray]

    def fingerprints(self, recipe: str) -> tuple[str, str]:
        """Of the model, and of its scores."""
        model = _digest(recipe, self.features, self.passed, self.weights)
        return model, _digest(model, *self.days)


def period(history: History, fit_date: pd.Timestamp, next_fit: pd.Timestamp | None) -> Period:
    known, rows = history.training_rows(fit_date), history.rows
    at = known.row.to_numpy()
    passed = passed_knots(known.base_dps.to_numpy(), rows.anchor.values[at], rows.unit.values[at])
    starts = rows.decision_date.drop_duplicates()
    days = [
        history.features[start:end]
        for (start, day), end in zip(starts.items(), [*starts.index[1:], len(rows)], strict=True)
        if fit_date <= day and (next_fit is None or day < next_fit)
    ]
    return Period(fit_date, history.features[at], passed, known.weight.to_numpy(), days)


@on_one_thread
def fit_and_score(
    seen: Period, model: pa.Table | None, effort: Effort
) -> tuple[pa.Table, np.ndarray]:
    if model is None:
        model = learner.fit(seen.features, seen.passed, seen.weights, effort).to_table()
    scorer = learner.Model.from_table(model)
    # One day at a time, so that no later day moves a score.
    return model, np.vstack([scorer.log_odds(firms) for firms in seen.days])


def forecasts(history: History, log_odds: np.ndarray) -> pd.DataFrame:
    """The figures of the history's last rows, which are those that `log_odds` scores."""
    rows = history.rows.join(history.first_outcomes).tail(len(log_odds))
    anchor, unit, paid = rows.anchor.to_numpy(), rows.unit.to_numpy(), rows.base_dps.to_numpy()
    floor = rows.declared_base_dps.fillna(0).to_numpy()
    blocks = [slice(start, start + BLOCK_ROWS) for start in range(0, len(rows), BLOCK_ROWS)]
    passed = np.vstack([passed_knots(paid[at], anchor[at], unit[at]) for at in blocks])
    below, above = (
        season_shifts(rows, log_odds[:, knot], passed[:, knot]) for knot in (HOLDS, EXCEEDS)
    )

    def curves(at: slice) -> Distributions:
        shifts = np.where(np.arange(KNOTS) < EXCEEDS, below[at, None], above[at, None])
        return _curves(log_odds[at] + shifts, anchor[at], unit[at], floor[at])

    levels = range_levels(rows, np.vstack([ranges_held(curves(at), paid[at]) for at in blocks]))
    figures = pd.concat(_figures(rows.iloc[at], curves(at), levels[at]) for at in blocks)
    return figures.assign(season_shift=above)


def _curves(
    log_odds: np.ndarray, anchor: np.ndarray, unit: np.ndarray, floor: np.ndarray
) -> Distributions:
    survival = expit(log_odds)
    # A non-payer passes the lower knots, which are nil.
    survival[anchor == 0, :EXCEEDS] = 1
    return Distributions(np.sort(survival, axis=1)[:, ::-1], knots(anchor, unit), anchor, floor)


def _figures(rows: pd.DataFrame, curves: Distributions, levels: np.ndarray) -> pd.DataFrame:
    low, high = curves.likely_range(levels)
    return rows[["code", "decision_date"]].assign(
        # The median makes the absolute error least.
        expected=curves.quantile(0.5),
        low=low,
        high=high,
        p_rise=curves.chance_of_rise(rows.last_base_dps.to_numpy()),
        p_cut=curves.chance_of_cut(rows.last_base_dps.to_numpy()),
        p_beat=curves.chance_of_rise(rows.guided_base_dps.to_numpy()),
    )


def latest_effects(history: History, model: pa.Table) -> list[list[dict[str, object]]]:
    """For each firm of the last day, how far each topic moves its forecast."""
    of_features = np.array([name.partition("__")[0] for name in history.feature_names])
    topics = np.unique(of_features).tolist()
    is_latest = history.rows.decision_date == history.rows.decision_date.max()
    effects = learner.Model.from_table(model).effects(
        history.features[is_latest], [of_features == topic for topic in topics]
    )
    return [
        [{"topic": topic, "effect": effect} for topic, effect in zip(topics, firm, strict=True)]
        for firm in effects.round(3).tolist()
    ]


def _digest(text: str, *arrays: np.ndarray) -> str:
    digest = hashlib.sha256(text.encode())
    for array in arrays:
        digest.update(f"{array.shape}".encode())
        digest.update(np.ascontiguousarray(array).data)
    return digest.hexdigest()
