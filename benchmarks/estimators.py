"""Each library's own estimator, made from the number of features and our hyperparameters."""

from collections.abc import Callable
from typing import Any

import numpy as np
from lightgbm import LGBMClassifier
from payoutlab.python_models.classifiers import LIGHTGBM_REPEATABLE
from payoutlab.python_models.effort import SEED
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC
from xgboost import XGBClassifier

BINNED = LIGHTGBM_REPEATABLE | {"max_bin": 31}
FOREST: dict[str, Any] = {"num_leaves": 128, "subsample": 0.632, "subsample_freq": 1}
ESTIMATORS: dict[str, Callable[..., Any]] = {
    "random_forest": lambda width, trees, **rest: LGBMClassifier(
        boosting_type="rf", n_estimators=trees, **FOREST, **BINNED, **rest
    ),
    "lightgbm": lambda width, trees, **rest: LGBMClassifier(
        n_estimators=trees, colsample_bytree=0.4, reg_lambda=5, **BINNED, **rest
    ),
    "xgboost": lambda width, trees, **rest: XGBClassifier(
        n_estimators=trees, max_bin=32, n_jobs=1, random_state=SEED, **rest
    ),
    "svm": lambda width, C, relative_gamma: SVC(C=C, gamma=relative_gamma / (2 * width)),
    "logistic": lambda width, **rest: LogisticRegression(max_iter=500, **rest),
    "knn": lambda width, **rest: KNeighborsClassifier(**rest),
    "mlp": lambda width, units, alpha, epochs: MLPClassifier(
        (units,), alpha=alpha, max_iter=epochs, learning_rate_init=0.01, random_state=SEED
    ),
}


def scores_of(model: Any, rows: np.ndarray) -> np.ndarray:
    is_svm = isinstance(model, SVC)
    return model.decision_function(rows) if is_svm else model.predict_proba(rows)[:, 1]
