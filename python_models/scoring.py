"""Judging scores, turning them into probabilities, and choosing whom to flag."""

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit
from sklearn.linear_model import LogisticRegression


def auc(labels: np.ndarray, scores: np.ndarray) -> float:
    """The share of pairs in order: searches call this thousands of times, so nothing is checked."""
    events, others = scores[labels == 1], np.sort(scores[labels != 1])
    beaten = others.searchsorted(events, "left") + others.searchsorted(events, "right")
    return float(np.divide(beaten.sum(), 2 * len(events) * len(others)))


def platt_scaling(labels: np.ndarray, scores: np.ndarray) -> tuple[float, float]:
    """The slope and intercept that turn scores into log-odds. It never reverses their order."""
    slope = max(LogisticRegression(C=100).fit(scores[:, None], labels).coef_[0, 0], 1e-3)
    return slope, shift_to_rate(slope * scores, labels.mean())


def shift_to_rate(log_odds: np.ndarray, rate: float) -> float:
    """The constant that, added to all log-odds, makes the mean probability equal `rate`."""
    reach = 30 + np.abs(log_odds).max()
    return brentq(lambda shift: expit(log_odds + shift).mean() - rate, -reach, reach)


def best_f1_threshold(probabilities: np.ndarray, labels: np.ndarray | None = None) -> float:
    """The lowest probability to flag. Without labels, it is the best in expectation."""
    order = np.argsort(-probabilities, kind="stable")
    ranked = probabilities[order]
    hits = np.cumsum(ranked if labels is None else labels[order])
    f1 = 2 * hits / (np.arange(1, len(hits) + 1) + max(hits[-1], 1e-12))
    ends_a_tie = np.append(ranked[1:] < ranked[:-1], True)
    return float(ranked[np.argmax(np.where(ends_a_tie, f1, -1))])
