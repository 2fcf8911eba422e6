"""The search for hyperparameters, whose first trials may run on other machines."""

import pickle

import numpy as np
import optuna
import pytest
from payoutlab.python_models import classifiers
from payoutlab.python_models.effort import SEED
from payoutlab.python_models.tuning import tune


@pytest.mark.parametrize("first", [None, {"C": 1, "relative_gamma": 0.3}])
def test_the_trials_are_those_of_a_plain_search(first):
    tried = []

    def fitness(parameters):
        tried.append(parameters)
        return -abs(parameters["C"] - 2) - parameters["relative_gamma"]

    plain = optuna.create_study(
        direction="maximize", sampler=optuna.samplers.TPESampler(seed=SEED, n_startup_trials=7)
    )
    if first:
        plain.enqueue_trial(first)
    plain.optimize(lambda trial: fitness(classifiers.Svm.suggest(trial)), n_trials=14)
    assert tune(classifiers.Svm, fitness, 14, first) == (plain.best_params, plain.best_value)
    assert tried[:14] == tried[14:]


@pytest.mark.parametrize("kind", [classifiers.Xgboost, classifiers.Lightgbm, classifiers.Svm])
def test_a_classifier_that_has_travelled_gives_the_same_scores(kind):
    rows = np.random.default_rng(0).normal(size=(4_500, 4)).astype("float32")
    here = kind(rows, (rows[:, 0] > rows[:, 1]).astype(float))
    parameters = kind.suggest(optuna.create_study(sampler=optuna.samplers.RandomSampler(0)).ask())
    there = pickle.loads(pickle.dumps(here))
    np.testing.assert_array_equal(here.fit(parameters)(rows), there.fit(parameters)(rows))
