"""Hyperparameter search."""

from collections.abc import Callable
from functools import partial

import optuna
from payoutlab.python_models.classifiers import Classifier, Parameters
from payoutlab.python_models.effort import SEED
from payoutlab.python_models.subtasks import side_by_side


def tune(
    classifier: type[Classifier],
    fitness: Callable[[Parameters], float],
    trials: int,
    first: Parameters | None = None,
) -> tuple[Parameters, float]:
    """Return the fittest hyperparameters that Optuna finds, and their fitness."""
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    random_trials = min(10, trials // 2)
    sampler = optuna.samplers.TPESampler(seed=SEED, n_startup_trials=random_trials)
    search = optuna.create_study(direction="maximize", sampler=sampler)
    if first:
        search.enqueue_trial(first)
    # These are drawn without regard to any result, so they need not wait for each other.
    opening = [search.ask() for _ in range(random_trials)]
    calls = [partial(fitness, classifier.suggest(trial)) for trial in opening]
    for trial, value in zip(opening, side_by_side(calls), strict=True):
        search.tell(trial, value)
    search.optimize(lambda trial: fitness(classifier.suggest(trial)), trials - random_trials)
    return search.best_params, search.best_value
