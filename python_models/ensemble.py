"""Our own model: the mean log-odds of an additive model and boosted trees, on all earlier years."""

import lightgbm
import numpy as np
from payoutlab.python_models import tables
from payoutlab.python_models.base_rate import fit_event_rate
from payoutlab.python_models.classifiers import LIGHTGBM_REPEATABLE, Scorer
from payoutlab.python_models.fold import Cohort, Fold, Tables, Trained
from payoutlab.python_models.scaling import ranked_within_date
from payoutlab.python_models.scoring import shift_to_rate
from scipy.special import expit, ndtri
from sklearn.linear_model import LogisticRegression

YEARLY_DECAY = 0.8
NORMAL_SCORE_SCALE = 3.5
TREES = 500
BOOSTING = LIGHTGBM_REPEATABLE | {
    "objective": "binary",
    "learning_rate": 0.025,
    "extra_trees": True,
    "num_leaves": 8,
    "min_data_in_leaf": 40,
    "feature_fraction": 0.25,
    "bagging_fraction": 0.7,
    "bagging_freq": 1,
    "lambda_l2": 10,
    "max_bin": 31,
}


def fit_ensemble(fold: Fold) -> Trained:
    training = fold.labelled(None, fold.year - 1)
    fold = fold.varying_in(training)
    ranks, labels = ranked_within_date(fold)[training], fold.labels[training]
    years = fold.rows.year.to_numpy()[training]
    weights = YEARLY_DECAY ** (years.max() - years)

    trees = lightgbm.train(BOOSTING, lightgbm.Dataset(ranks, labels, weight=weights), TREES)
    additive_parts = _fit_additive(ranks, labels, weights)
    event_rate = fit_event_rate(fold, training, weights)

    def score(cohort: Cohort) -> Tables:
        cohort = cohort.with_features(list(fold.features))
        scored = ranked_within_date(cohort)
        tree_parts = trees.predict(scored, pred_contrib=True, num_threads=1)
        parts = (additive_parts(scored) + tree_parts) / 2
        parts[:, -1] += shift_to_rate(parts.sum(axis=1), event_rate(cohort))
        return {
            "predictions": tables.predictions("ensemble", cohort, expit(parts.sum(axis=1))),
            "contributions": tables.contributions("ensemble", cohort, parts),
        }

    splits, gain = trees.feature_importance("split"), trees.feature_importance("gain")
    return Trained({"importance": tables.importance("ensemble", fold, splits, gain)}, score)


def _fit_additive(ranks: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> Scorer:
    """The scorer gives each feature's log-odds, and a last column for the baseline."""
    inputs = _bent(ranks)
    model = LogisticRegression(C=0.1, solver="newton-cholesky").fit(inputs, labels, weights)
    centre, slopes = inputs.mean(axis=0, dtype="float64"), model.coef_[0].astype("float64")
    baseline = model.intercept_[0] + centre @ slopes

    def parts(scored: np.ndarray) -> np.ndarray:
        lines, bends = np.split((_bent(scored) - centre) * slopes, 2, axis=1)
        return np.column_stack([lines + bends, np.full(len(scored), baseline)])

    return parts


def _bent(ranks: np.ndarray) -> np.ndarray:
    """Normal scores, then their sizes, so that a line in them may bend at the median."""
    scores = np.nan_to_num(ndtri(ranks + 0.5), copy=False) / NORMAL_SCORE_SCALE
    return np.hstack([scores, np.abs(scores)])
