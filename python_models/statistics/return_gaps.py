"""Whether one series of monthly returns is really above another."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from payoutlab.python_models.effort import SEED
from payoutlab.python_models.statistics.holm import holm

BLOCK_MONTHS = 6
RESAMPLES = 10_000
MIN_MONTHS = 24
# Sums of rounded returns differ by this much where the portfolios are the same.
NOISE = 1e-9


class Gap(NamedTuple):
    """Each is a year's worth."""

    difference: float
    lower_95: float
    upper_95: float
    p_value: float


SCHEMA = pa.schema(
    dict.fromkeys(["portfolio", "against"], pa.string())
    | dict.fromkeys(["months", "tried"], pa.int32())
    | dict.fromkeys([*Gap._fields, "first_half", "second_half", "adjusted_p_value"], pa.float64())
)


def yearly_gap(differences: np.ndarray) -> Gap:
    """The mean of monthly differences, by a studentised circular block bootstrap.

    Blocks keep the months' persistence. Each resample is divided by its own standard error, since
    with few blocks the plain percentile interval is too narrow.
    """
    count, mean = len(differences), float(differences.mean())
    if count < MIN_MONTHS:
        return Gap(12 * mean, np.nan, np.nan, np.nan)
    if np.abs(differences).max() < NOISE:
        return Gap(0, 0, 0, 1)
    blocks = differences[(np.arange(count)[:, None] + np.arange(BLOCK_MONTHS)) % count].mean(1)
    # Centring on the sample's own mean takes one block's worth from the blocks' variance.
    error = blocks.std() * np.sqrt(BLOCK_MONTHS / (count - BLOCK_MONTHS))
    size = count // BLOCK_MONTHS
    drawn = np.random.default_rng(SEED).choice(blocks, (RESAMPLES, size))
    drawn_errors = np.maximum(drawn.std(1, ddof=1) / np.sqrt(size), NOISE)
    errors = error * np.abs(drawn.mean(1) - mean) / drawn_errors
    margin = float(np.quantile(errors, 0.95))
    p_value = (1 + (errors >= abs(mean)).sum()) / (1 + RESAMPLES)
    return Gap(12 * mean, 12 * (mean - margin), 12 * (mean + margin), float(p_value))


def judge_gaps(months: pd.DataFrame) -> pa.Table:
    """Test each `portfolio` and `against`. Those of a `family` are corrected for all `tried`."""
    rows = []
    for key, pair in months.sort_values("month").groupby(["portfolio", "against"]):
        gaps, half = pair.difference.to_numpy("float64"), len(pair) // 2
        halves = [12 * part.mean() if half else np.nan for part in (gaps[:half], gaps[half:])]
        first = pair.iloc[0]
        rows.append((*key, len(gaps), first.tried, *yearly_gap(gaps), *halves, first.family))
    judged = pd.DataFrame(rows, columns=[*SCHEMA.names[:-1], "family"])
    judged["adjusted_p_value"] = np.nan
    for _, family in judged.groupby("family"):
        judged.loc[family.index, "adjusted_p_value"] = holm(family.p_value, int(family.tried.max()))
    return pa.Table.from_pandas(judged, SCHEMA)
