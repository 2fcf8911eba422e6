"""Five ways of judging a feature, each with one vote."""

import warnings
from functools import partial

import numpy as np
import pandas as pd
from lightgbm import LGBMRegressor
from payoutlab.python_models.classifiers import LIGHTGBM_REPEATABLE, stratified_sample
from payoutlab.python_models.effort import SEED, Effort
from payoutlab.python_models.stack.genetic import information_value
from payoutlab.python_models.stack.mic import mic
from payoutlab.python_models.subtasks import side_by_side
from sklearn.feature_selection import RFE, f_classif
from sklearn.linear_model import LogisticRegression

FAMILY_WISE_ERROR = 0.05
VOTES_NEEDED = 4
FEATURES_IN_A_TASK = 16


def vote(features: np.ndarray, labels: np.ndarray, effort: Effort) -> pd.DataFrame:
    """One row per column of `features`."""
    columns = np.ascontiguousarray(features.T)
    f_values, p_values = f_classif(features.astype("float64"), labels)
    mics, values = np.vstack(
        side_by_side(
            partial(_measures, columns[start : start + FEATURES_IN_A_TASK], labels, effort)
            for start in range(0, len(columns), FEATURES_IN_A_TASK)
        )
    ).T

    sample = stratified_sample(labels, effort.fit_rows)
    lasso = LogisticRegression(l1_ratio=1, solver="liblinear", C=1, tol=1e-2, random_state=SEED)
    forest = LGBMRegressor(
        boosting_type="rf",
        n_estimators=40,
        subsample=0.632,
        subsample_freq=1,
        colsample_bytree=0.3,
        max_bin=31,
        importance_type="gain",
        **LIGHTGBM_REPEATABLE,
    )
    by_lasso, by_forest = side_by_side(
        partial(_survivors, model, features[sample], labels[sample]) for model in (lasso, forest)
    )
    votes = pd.DataFrame(
        {
            "has_anova_vote": p_values < FAMILY_WISE_ERROR / len(columns),
            "has_mic_vote": mics > np.median(mics),
            "has_information_vote": values > np.median(values),
            "has_lasso_vote": by_lasso,
            "has_forest_vote": by_forest,
        }
    )
    total = votes.sum(axis="columns")
    return votes.assign(
        votes=total,
        is_selected=total >= VOTES_NEEDED,
        f_value=f_values,
        mic=mics,
        information_value=values,
    )


def _measures(columns: np.ndarray, labels: np.ndarray, effort: Effort) -> np.ndarray:
    """Each feature's MIC and information value."""
    generations = 5 * effort.generations
    return np.array([(mic(c, labels), information_value(c, labels, generations)) for c in columns])


def _survivors(model: object, features: np.ndarray, labels: np.ndarray) -> np.ndarray:
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return RFE(model, n_features_to_select=0.5, step=0.17).fit(features, labels).support_
