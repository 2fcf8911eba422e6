"""The papers' classifiers behind one interface.

Each takes its training rows once and does there the work that all hyperparameters share.
"""

import warnings
from collections.abc import Callable
from typing import Any, ClassVar

import lightgbm
import numpy as np
import xgboost
from optuna import Trial
from payoutlab.python_models.effort import SEED
from payoutlab.python_models.fold import MIN_TRAINING_EVENTS
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC

Parameters = dict[str, Any]
Scorer = Callable[[np.ndarray], np.ndarray]

LIGHTGBM_REPEATABLE: Parameters = {
    "seed": SEED,
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
    "verbosity": -1,
}


class Classifier:
    # Scores that are not probabilities need calibrating before users see them.
    gives_probabilities: ClassVar[bool] = True
    takes_missing_values: ClassVar[bool] = False
    # Bounds the cost of methods that compare every row with every other.
    max_rows: ClassVar[int | None] = None

    def __init__(self, features: np.ndarray, labels: np.ndarray) -> None:
        if self.max_rows and len(labels) > self.max_rows:
            kept = stratified_sample(labels, self.max_rows)
            features, labels = features[kept], labels[kept]
        self.features, self.labels = features, labels
        self.prepare()

    def __reduce__(self) -> tuple[type, tuple[np.ndarray, np.ndarray]]:
        """Binned features cannot travel to another machine, so it prepares them again."""
        return type(self), (self.features, self.labels)

    def prepare(self) -> None:
        """Do the work that every fit shares."""

    @staticmethod
    def suggest(trial: Trial) -> Parameters:
        raise NotImplementedError

    def fit(self, parameters: Parameters) -> Scorer:
        raise NotImplementedError


def fit_and_score(
    classifier: type[Classifier],
    parameters: Parameters,
    features: np.ndarray,
    labels: np.ndarray,
    scored: np.ndarray,
) -> np.ndarray:
    return classifier(features, labels).fit(parameters)(scored)


def stratified_sample(
    labels: np.ndarray, size: int, at_least: int = MIN_TRAINING_EVENTS
) -> np.ndarray:
    """About `size` random positions with the same share of events, and `at_least` of each."""
    shuffled = np.random.default_rng(SEED).permutation(len(labels))
    by_label = shuffled[np.argsort(labels[shuffled], kind="stable")]
    steps = np.linspace(0, len(labels) - 1, min(size, len(labels))).round().astype(int)
    sample = by_label[steps]
    for label in (0, 1):
        if (labels[sample] == label).sum() < at_least:
            sample = np.append(sample, by_label[labels[by_label] == label][:at_least])
    return np.unique(sample)


class Logistic(Classifier):
    @staticmethod
    def suggest(trial: Trial) -> Parameters:
        return {"C": trial.suggest_float("C", 1e-3, 10, log=True)}

    def fit(self, parameters: Parameters) -> Scorer:
        model = LogisticRegression(max_iter=500, **parameters).fit(self.features, self.labels)
        return lambda rows: model.predict_proba(rows)[:, 1]


class Svm(Classifier):
    gives_probabilities = False
    max_rows = 4_000

    def prepare(self) -> None:
        self._distances = _squared_distances(self.features, self.features)
        self._typical_distance = max(float(self._distances.mean()), 1e-9)

    @staticmethod
    def suggest(trial: Trial) -> Parameters:
        return {
            "C": trial.suggest_float("C", 0.1, 30, log=True),
            "relative_gamma": trial.suggest_float("relative_gamma", 0.02, 4, log=True),
        }

    def fit(self, parameters: Parameters) -> Scorer:
        gamma = parameters["relative_gamma"] / self._typical_distance
        # Unseeded, it would draw from numpy's global generator, which threads share.
        model = SVC(C=parameters["C"], kernel="precomputed", random_state=SEED)
        model.fit(np.exp(-gamma * self._distances), self.labels)
        support, weights = self.features[model.support_], model.dual_coef_[0].astype("float32")
        return lambda rows: (
            np.exp(-gamma * _squared_distances(rows, support)) @ weights + model.intercept_[0]
        )


def _squared_distances(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """scikit-learn's widens to float64, at three times the cost; the inputs here are centred."""
    distances = (-2 * rows) @ others.T
    distances += np.square(rows).sum(axis=1)[:, None]
    distances += np.square(others).sum(axis=1)
    return distances


class NearestNeighbours(Classifier):
    max_rows = 4_000

    @staticmethod
    def suggest(trial: Trial) -> Parameters:
        return {
            "n_neighbors": trial.suggest_int("n_neighbors", 5, 100, log=True),
            "weights": trial.suggest_categorical("weights", ["uniform", "distance"]),
        }

    def fit(self, parameters: Parameters) -> Scorer:
        neighbours = min(parameters["n_neighbors"], len(self.labels))
        model = KNeighborsClassifier(neighbours, weights=parameters["weights"], algorithm="brute")
        model.fit(self.features, self.labels)
        return lambda rows: model.predict_proba(rows)[:, 1]


class Perceptron(Classifier):
    @staticmethod
    def suggest(trial: Trial) -> Parameters:
        return {
            "units": trial.suggest_int("units", 8, 48, log=True),
            "alpha": trial.suggest_float("alpha", 0.01, 2, log=True),
            "epochs": trial.suggest_int("epochs", 10, 30, step=5),
        }

    def fit(self, parameters: Parameters) -> Scorer:
        model = MLPClassifier(
            (parameters["units"],),
            alpha=parameters["alpha"],
            max_iter=parameters["epochs"],
            learning_rate_init=0.01,
            random_state=SEED,
        )
        # Stopping early is the regularisation.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model.fit(self.features, self.labels)
        return lambda rows: model.predict_proba(rows)[:, 1]


class _BinnedTrees(Classifier):
    """LightGBM, with the features binned once for all trees and trials."""

    _BINNING = LIGHTGBM_REPEATABLE | {"max_bin": 31, "feature_pre_filter": False}
    fixed: ClassVar[Parameters]

    def prepare(self) -> None:
        self._binned = lightgbm.Dataset(
            self.features, self.labels, params=self._BINNING
        ).construct()

    def fit(self, parameters: Parameters) -> Scorer:
        settings = self._BINNING | self.fixed | parameters
        trees = lightgbm.train(
            settings, self._binned, settings.pop("trees"), keep_training_booster=True
        )
        return lambda rows: np.clip(np.asarray(trees.predict(rows, num_threads=1)), 0, 1)


class RandomForest(_BinnedTrees):
    # Squared error on 0/1 labels splits as Gini does, and its leaves are event rates.
    fixed: ClassVar = {
        "objective": "regression",
        "boosting": "rf",
        "num_leaves": 128,
        "bagging_fraction": 0.632,
        "bagging_freq": 1,
    }

    @staticmethod
    def suggest(trial: Trial) -> Parameters:
        return {
            "trees": trial.suggest_int("trees", 50, 200, step=50),
            "max_depth": trial.suggest_int("max_depth", 3, 10),
            "min_data_in_leaf": trial.suggest_int("min_data_in_leaf", 3, 30, log=True),
            "feature_fraction": trial.suggest_float("feature_fraction", 0.15, 0.6),
        }


class Lightgbm(_BinnedTrees):
    fixed: ClassVar = {"objective": "binary", "feature_fraction": 0.4, "lambda_l2": 5}

    @staticmethod
    def suggest(trial: Trial) -> Parameters:
        return {
            "trees": trial.suggest_int("trees", 40, 200, step=40),
            "learning_rate": trial.suggest_float("learning_rate", 0.02, 0.1, log=True),
            "num_leaves": trial.suggest_int("num_leaves", 3, 12),
            "min_data_in_leaf": trial.suggest_int("min_data_in_leaf", 10, 60, log=True),
        }


class Xgboost(Classifier):
    takes_missing_values = True

    def prepare(self) -> None:
        self._binned = xgboost.QuantileDMatrix(self.features, self.labels, max_bin=32, nthread=1)

    @staticmethod
    def suggest(trial: Trial) -> Parameters:
        return {
            "trees": trial.suggest_int("trees", 50, 250, step=50),
            "max_depth": trial.suggest_int("max_depth", 2, 5),
            "learning_rate": trial.suggest_float("learning_rate", 0.02, 0.15, log=True),
            "min_child_weight": trial.suggest_float("min_child_weight", 1, 15, log=True),
            "subsample": trial.suggest_float("subsample", 0.5, 1),
            "colsample_bytree": trial.suggest_float("colsample_bytree", 0.3, 1),
        }

    def grow(self, parameters: Parameters) -> xgboost.Booster:
        settings = dict(parameters)
        trees = settings.pop("trees")
        fixed = {"objective": "binary:logistic", "max_bin": 32, "nthread": 1, "seed": SEED}
        return xgboost.train(fixed | settings, self._binned, trees)

    def fit(self, parameters: Parameters) -> Scorer:
        return self.grow(parameters).inplace_predict
