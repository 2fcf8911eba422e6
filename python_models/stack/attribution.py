"""Shapley values of any function of the features, sampled for a whole cohort at once.

shap's permutation explainer does the same for one row at a time, but a call to the stack costs
much the same for one firm as for hundreds.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from payoutlab.python_models.classifiers import Scorer
from payoutlab.python_models.effort import SEED
from payoutlab.python_models.subtasks import side_by_side

STEPS_IN_A_TASK = 12


def shapley_values(
    new_scorer: Callable[[], Scorer], rows: np.ndarray, reference: np.ndarray, orders: int
) -> np.ndarray:
    """A column per feature and a last one for the reference's output; each row sums to its own.

    Features join in a random order and then leave in it, which makes pairwise interactions exact.
    """
    random, width = np.random.default_rng(SEED), rows.shape[1]
    # Each half begins a task, so that whole firms are scored in one batch, as predictions are.
    halves, parts = (range(width), range(width, 2 * width)), np.zeros(rows.shape)
    for _ in range(orders):
        # Each firm has an order of its own, so that the sampling error averages out over firms.
        turns = random.permuted(np.indices(rows.shape, "int16")[1], axis=1)
        walk = partial(_walk, new_scorer, rows, reference, turns)
        outputs = np.hstack(
            side_by_side(
                partial(walk, steps[start : start + STEPS_IN_A_TASK])
                for steps in halves
                for start in range(0, width, STEPS_IN_A_TASK)
            )
        )
        # The walk ends where it began.
        joining, leaving = np.split(np.diff(outputs, append=outputs[:, :1]), 2, axis=1)
        parts += np.take_along_axis(joining - leaving, turns, axis=1)
    return np.column_stack([parts / (2 * orders), outputs[:, 0]])


def _walk(
    new_scorer: Callable[[], Scorer],
    rows: np.ndarray,
    reference: np.ndarray,
    turns: np.ndarray,
    steps: range,
) -> np.ndarray:
    """The outputs at these steps. A scorer of its own keeps them from depending on other tasks."""
    scorer, width = new_scorer(), rows.shape[1]
    have_joined = ((turns < step) & (turns >= step - width) for step in steps)
    return np.column_stack([scorer(np.where(each, rows, reference)) for each in have_joined])


def rescoring_changed_rows(scorer: Scorer) -> Scorer:
    """A step of the walk changes one feature a firm, which a base often does not read."""
    last_rows, scores = np.empty((0, 0)), np.empty(0)

    def score(rows: np.ndarray) -> np.ndarray:
        nonlocal last_rows, scores
        if rows.shape != last_rows.shape:
            scores = scorer(rows)
        elif (changed := (rows != last_rows).any(axis=1)).any():
            scores[changed] = scorer(rows[changed])
        last_rows = rows.copy()
        return scores.copy()

    return score
