"""The maximal information coefficient (Reshef et al., 2011) of a feature with a two-class label.

With two classes the best grid has two rows and as many columns as the sample allows, so MIC is
one optimal segmentation of the sorted feature. Charging a price per column turns that into a
single pass with pruning, and bisection finds the price that buys the allowed number.
"""

import numpy as np
from numba import njit

GRID_EXPONENT = 0.6
CUTS_PER_COLUMN = 15


def mic(feature: np.ndarray, labels: np.ndarray) -> float:
    count = len(labels)
    columns = max(int(count**GRID_EXPONENT), 4) // 2
    order = np.argsort(feature)
    events_before = np.concatenate([[0], np.cumsum(labels[order])]).astype(np.int64)
    cuts = _useful_cuts(feature[order], events_before, CUTS_PER_COLUMN * columns)
    x_log_x = np.arange(count + 1) * np.log2(np.arange(count + 1).clip(min=1))
    events = events_before[-1]
    entropy = x_log_x[count] - x_log_x[events] - x_log_x[count - events]
    return (entropy - _least_entropy(cuts, events_before[cuts], x_log_x, columns)) / count


def _useful_cuts(ordered: np.ndarray, events_before: np.ndarray, limit: int) -> np.ndarray:
    """No cut falls between equal values, or inside a run of one label."""
    cuts = np.concatenate([[0], np.flatnonzero(np.diff(ordered)) + 1, [len(ordered)]])
    rate = np.diff(events_before[cuts]) / np.diff(cuts)
    continues_a_run = (rate[1:] == rate[:-1]) & np.isin(rate[1:], (0, 1))
    cuts = cuts[np.concatenate([[True], ~continues_a_run, [True]])]
    if len(cuts) > limit + 1:
        cuts = _evenly_spaced(cuts, limit)
    return cuts


@njit(cache=True)
def _evenly_spaced(cuts: np.ndarray, limit: int) -> np.ndarray:
    kept = [cuts[0]]
    for position in range(1, len(cuts) - 1):
        wanted = (cuts[-1] - kept[-1]) / max(limit - len(kept) + 1, 1)
        if abs(cuts[position + 1] - kept[-1] - wanted) >= abs(cuts[position] - kept[-1] - wanted):
            kept.append(cuts[position])
    kept.append(cuts[-1])
    return np.array(kept)


def _least_entropy(
    rows: np.ndarray, events: np.ndarray, x_log_x: np.ndarray, columns: int
) -> float:
    """The label's total entropy in bits, left within the best `columns` segments."""
    cheap, dear = 0.0, 16.0
    many, few = _segment(rows, events, x_log_x, 1e-9), _segment(rows, events, x_log_x, dear)
    if many[1] <= columns:
        return many[0]
    while few[1] > columns:
        dear *= 8
        few = _segment(rows, events, x_log_x, dear)
    for _ in range(20):
        if few[1] == columns or many[1] - few[1] <= 2:
            break
        price = (cheap + dear) / 2
        found = _segment(rows, events, x_log_x, price)
        if found[1] > columns:
            cheap, many = price, found
        else:
            dear, few = price, found
    return few[0] + (many[0] - few[0]) * (columns - few[1]) / (many[1] - few[1])


@njit(cache=True)
def _segment(
    rows: np.ndarray, events: np.ndarray, x_log_x: np.ndarray, price: float
) -> tuple[float, int]:
    """Minimise entropy plus `price` per segment; return that entropy and the segment count."""
    best = np.zeros(len(rows))
    segments = np.zeros(len(rows), np.int64)
    starts, costs, live = np.zeros(len(rows), np.int64), np.zeros(len(rows)), 1
    for end in range(1, len(rows)):
        winner = 0
        for at in range(live):
            start = starts[at]
            size, hits = rows[end] - rows[start], events[end] - events[start]
            costs[at] = best[start] + x_log_x[size] - x_log_x[hits] - x_log_x[size - hits]
            if costs[at] < costs[winner]:
                winner = at
        best[end] = costs[winner] + price
        segments[end] = segments[starts[winner]] + 1
        # A start that is already a whole price behind can never catch up.
        kept = 0
        for at in range(live):
            if costs[at] < best[end]:
                starts[kept] = starts[at]
                kept += 1
        starts[kept] = end
        live = kept + 1
    return best[-1] - price * segments[-1], segments[-1]
