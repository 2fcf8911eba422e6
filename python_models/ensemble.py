"""Our own model: the mean log-odds of a linear model and boosted trees, on all earlier years."""

import lightgbm
import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from python_models import tables
from python_models.classifiers import LIGHTGBM_REPEATABLE
from python_models.fold import Fold, Tables
from python_models.scaling import ranked_within_year
from python_models.scoring import shift_to_rate

YEARLY_DECAY = 0.8
TREES = 300
BOOSTING = LIGHTGBM_REPEATABLE | {
    "objective": "binary",
    "learning_rate": 0.025,
    "num_leaves": 8,
    "min_data_in_leaf": 40,
    "feature_fraction": 0.25,
    "bagging_fraction": 0.7,
    "bagging_freq": 1,
    "lambda_l2": 10,
    "max_bin": 31,
}


def fit_ensemble(fold: Fold) -> Tables:
    training = fold.labelled(None, fold.year - 1)
    fold = fold.varying_in(training)
    ranks = ranked_within_year(fold)
    filled = np.nan_to_num(ranks).astype("float64")
    labels, years = fold.labels[training], fold.rows.year.to_numpy()[training]
    weights = YEARLY_DECAY ** (years.max() - years)

    linear = LogisticRegression(C=0.1, max_iter=500).fit(filled[training], labels, weights)
    data = lightgbm.Dataset(ranks[training], labels, weight=weights)
    trees = lightgbm.train(BOOSTING, data, TREES)

    scored = fold.is_scored
    linear_parts = np.column_stack(
        [filled[scored] * linear.coef_[0], np.full(scored.sum(), linear.intercept_[0])]
    )
    parts = (linear_parts + trees.predict(ranks[scored], pred_contrib=True, num_threads=1)) / 2
    recent_rate = np.average(labels, weights=0.2 ** (years.max() - years))
    parts[:, -1] += shift_to_rate(parts.sum(axis=1), recent_rate)
    return {
        "predictions": tables.predictions("ensemble", fold, expit(parts.sum(axis=1))),
        "contributions": tables.contributions("ensemble", fold, parts),
        "importance": tables.importance(
            "ensemble", fold, trees.feature_importance("split"), trees.feature_importance("gain")
        ),
    }
