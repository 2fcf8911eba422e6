"""Whether one model, or one strategy, really beats another."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import pandas as pd
import pyarrow as pa
from payoutlab.python_models.effort import SEED
from payoutlab.python_models.scoring import auc
from payoutlab.python_models.statistics.holm import holm
from payoutlab.python_models.statistics.return_gaps import BLOCK_MONTHS
from scipy.stats import rankdata, t

RESAMPLES = 2_000
MIN_MONTHS = 18
# DeLong's variance needs two of each outcome.
MIN_OF_EACH_OUTCOME = 2
_VERDICT = ["difference", "lower_95", "upper_95", "p_value"]


def delong(labels: np.ndarray, first: np.ndarray, second: np.ndarray) -> tuple[float, float]:
    """The difference between two AUCs on the same firms, and its variance (DeLong, 1988)."""
    is_event = labels == 1

    def placements(scores: np.ndarray, group: np.ndarray) -> np.ndarray:
        """For each firm of the group, the share of the other group that it outscores."""
        return (rankdata(scores)[group] - rankdata(scores[group])) / (~group).sum()

    events = placements(first, is_event) - placements(second, is_event)
    others = placements(first, ~is_event) - placements(second, ~is_event)
    return events.mean(), events.var(ddof=1) / len(events) + others.var(ddof=1) / len(others)


def compare_models(predictions: pd.DataFrame) -> pa.Table:
    """Compare mean yearly AUC for each pair of a study's models, on the firms both scored.

    `firms` counts a firm once for each decision date on which it was compared.
    """
    rows = []
    for study, scored in predictions.dropna(subset="label").groupby("study"):
        decision = ["year", "decision_date", "code", "label"]
        wide = scored.pivot(index=decision, columns="model", values="probability").sort_index()
        years = [year for _, year in wide.groupby("year")]
        for pair in combinations(sorted(wide.columns), 2):
            yearly = [found for year in years if (found := _compare_in_year(year, *pair))]
            if yearly:
                firms, aucs, other_aucs, differences, variances = np.array(yearly).T
                sample = (len(yearly), int(firms.sum()), aucs.mean(), other_aucs.mean())
                rows.append(
                    (study, *pair, *sample, *difference_across_years(differences, variances))
                )
    columns = dict.fromkeys(["model", "other_model"], pa.string())
    columns |= dict.fromkeys(["years", "firms"], pa.int32())
    columns |= dict.fromkeys(["auc", "other_auc"], pa.float64())
    return _with_holm_correction(rows, ["study"], columns)


def _compare_in_year(year: pd.DataFrame, first: str, second: str) -> tuple[float, ...] | None:
    """The firms that both scored, each model's AUC on them, the difference and its variance."""
    one, other = year[first].to_numpy("float64"), year[second].to_numpy("float64")
    both = np.isfinite(one + other)
    labels = year.index.get_level_values("label").to_numpy("float64")[both]
    one, other = one[both], other[both]
    if min(labels.sum(), (1 - labels).sum()) < MIN_OF_EACH_OUTCOME:
        return None
    return len(labels), auc(labels, one), auc(labels, other), *delong(labels, one, other)


def difference_across_years(
    differences: np.ndarray, variances: np.ndarray
) -> tuple[float, float, float, float]:
    """The mean of yearly differences, its 95% interval and its p-value, by a paired t-test.

    The years are the samples, since the firms of one year share its luck. A few years can agree
    by chance, so the standard error is never below what the `variances` within them imply.
    """
    years, mean = len(differences), float(differences.mean())
    if years < 2:
        return mean, np.nan, np.nan, np.nan
    variance = max(differences.var(ddof=1), variances.mean())
    error = np.sqrt(variance / years)
    margin = t.ppf(0.975, years - 1) * error
    p_value = 2 * t.sf(abs(mean) / error, years - 1) if error else float(not mean)
    return mean, mean - margin, mean + margin, p_value


def sharpe_difference(first: np.ndarray, second: np.ndarray) -> tuple[float, float, float, float]:
    """The gap in annualised Sharpe ratio, its 95% interval and its p-value.

    Both series are resampled in the same circular blocks, which keeps their correlation and
    their persistence.
    """

    def gap(months: np.ndarray) -> np.ndarray:
        one, other = (r[months].mean(-1) / r[months].std(-1, ddof=1) for r in (first, second))
        return np.sqrt(12) * (one - other)

    count = len(first)
    starts = np.random.default_rng(SEED).integers(
        count, size=(RESAMPLES, -(-count // BLOCK_MONTHS))
    )
    blocks = (starts[..., None] + np.arange(BLOCK_MONTHS)) % count
    observed = float(gap(np.arange(count)))
    errors = np.abs(gap(blocks.reshape(RESAMPLES, -1)[:, :count]) - observed)
    margin = float(np.quantile(errors, 0.95))
    p_value = (1 + (errors >= abs(observed)).sum()) / (1 + RESAMPLES)
    return observed, observed - margin, observed + margin, float(p_value)


def compare_strategies(spreads: pd.DataFrame) -> pa.Table:
    """Compare each pair of a study's long-short spreads, over the months that both have."""
    rows = []
    for family, returns in spreads.groupby(["study", "weighting"]):
        wide = returns.pivot(index="month", columns=["strategy", "model"], values="total_return")
        for first, second in combinations(sorted(wide.columns), 2):
            both = wide.sort_index()[[first, second]].dropna().to_numpy()
            if len(both) >= MIN_MONTHS and both.std(axis=0).all():
                rows.append((*family, *first, *second, len(both), *sharpe_difference(*both.T)))
    names = ["strategy", "model", "other_strategy", "other_model"]
    columns = dict.fromkeys(names, pa.string()) | {"months": pa.int32()}
    return _with_holm_correction(rows, ["study", "weighting"], columns)


def _with_holm_correction(
    rows: Sequence[tuple], family: list[str], columns: dict[str, pa.DataType]
) -> pa.Table:
    """Each row holds its `family`, the `columns` and the verdict."""
    frame = pd.DataFrame(rows, columns=[*family, *columns, *_VERDICT])
    frame["adjusted_p_value"] = frame.groupby(family).p_value.transform(holm)
    schema = pa.schema(
        dict.fromkeys(family, pa.string())
        | columns
        | dict.fromkeys([*_VERDICT, "adjusted_p_value"], pa.float64())
    )
    return pa.Table.from_pandas(frame, schema)
