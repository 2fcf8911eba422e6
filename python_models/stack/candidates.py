"""One year's search: the vote, the formulas, and 36 candidates with their own features.

A fold for year Y trains on the years up to Y-2 and validates on Y-1.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np
import pandas as pd
from imblearn.base import BaseSampler
from payoutlab.python_models import classifiers
from payoutlab.python_models.classifiers import Classifier, Parameters, stratified_sample
from payoutlab.python_models.effort import Effort
from payoutlab.python_models.fold import CannotFit, Fold, Trained
from payoutlab.python_models.scoring import auc
from payoutlab.python_models.stack import formulas, sampling
from payoutlab.python_models.stack.genetic import choose_features
from payoutlab.python_models.stack.recipe import Columns, Recipe, fit_bounds, scale
from payoutlab.python_models.stack.vote import VOTES_NEEDED, vote
from payoutlab.python_models.subtasks import side_by_side

MODEL = "adaptive_stack"
WINDOW_YEARS = (2, 4, 6)
EXTENDED_SIZE = 100
MAX_MISSING = 0.5


@dataclass(frozen=True)
class BaseLearner:
    """`racing` overrides the defaults with cheaper ones for the genetic search."""

    classifier: type[Classifier]
    defaults: Parameters
    racing: Parameters


@dataclass(frozen=True)
class Split:
    fitted: np.ndarray
    fitted_labels: np.ndarray
    judged: np.ndarray
    judged_labels: np.ndarray

    def auc(
        self, classifier: type[Classifier], parameters: Parameters, columns: np.ndarray
    ) -> float:
        learner = classifier(self.fitted[:, columns], self.fitted_labels)
        return auc(self.judged_labels, learner.fit(parameters)(self.judged[:, columns]))


BASE_LEARNERS = {
    "logistic": BaseLearner(classifiers.Logistic, {"C": 0.5}, {"tol": 1e-2}),
    "svm": BaseLearner(classifiers.Svm, {"C": 1, "relative_gamma": 0.3}, {}),
    "random_forest": BaseLearner(
        classifiers.RandomForest,
        {"trees": 50, "max_depth": 7, "min_data_in_leaf": 10, "feature_fraction": 0.25},
        {"trees": 15, "max_depth": 5},
    ),
    "lightgbm": BaseLearner(
        classifiers.Lightgbm,
        {"trees": 80, "learning_rate": 0.06, "num_leaves": 6, "min_data_in_leaf": 20},
        {"trees": 20, "learning_rate": 0.2},
    ),
    "mlp": BaseLearner(
        classifiers.Perceptron, {"units": 16, "alpha": 0.1, "epochs": 15}, {"epochs": 8}
    ),
    "knn": BaseLearner(
        classifiers.NearestNeighbours,
        {"n_neighbors": 60, "weights": "distance"},
        {"n_neighbors": 30},
    ),
}


def search_candidates(fold: Fold) -> Trained:
    last_year = fold.year - 2
    validation = np.flatnonzero(fold.labelled(fold.year - 1, fold.year - 1))
    training = np.flatnonzero(fold.labelled(last_year - max(WINDOW_YEARS) + 1, last_year))
    raw = {name: values.to_numpy() for name, values in fold.features.items()}
    labels = fold.labels

    votes = _vote(fold, raw, training)
    voted = votes.feature[votes.is_selected].tolist()
    bred = _breed(fold, raw, training, votes[votes.is_selected])
    names = voted + bred.feature.tolist()
    inputs = Recipe.from_tables(votes, bred).inputs(raw, names)
    kept = sampling.without_hardest(inputs[:, : len(voted)], labels, training)

    rows, years = [], fold.rows.year.to_numpy()
    tasks: dict[tuple, Callable[[], dict]] = {}
    for window, subset, learner in product(WINDOW_YEARS, (1, 2), BASE_LEARNERS):
        first_year = max(last_year - window + 1, years[training].min())
        try:
            fold.labelled(first_year, last_year)
        except CannotFit:
            continue
        # With a short history, several windows are the same rows.
        if (key := (first_year, subset, learner)) not in tasks:
            width = len(voted) if subset == 1 else len(names)
            in_window = kept[years[kept] >= first_year]
            tasks[key] = _adapting(fold, learner, inputs[:, :width], names, in_window, validation)
        rows.append((*key, window))
    searched = dict(zip(tasks, side_by_side(tasks.values()), strict=True))
    candidates = pd.DataFrame(rows, columns=["first_year", "subset", "learner", "window_years"])
    tables = {
        "stack_votes": votes,
        "stack_formulas": bred,
        "stack_samplers": _compare_samplers(fold, inputs[:, : len(voted)], training, validation),
        "stack_candidates": candidates.join(pd.DataFrame([searched[row[:3]] for row in rows])),
    }
    return Trained({name: table.assign(model=MODEL) for name, table in tables.items()})


def _vote(fold: Fold, raw: Columns, training: np.ndarray) -> pd.DataFrame:
    bounds = {
        name: fit_bounds(values[training])
        for name, values in raw.items()
        if np.isnan(values[training]).mean() <= MAX_MISSING
    }
    scaled = {name: scale(raw[name][training], **bound) for name, bound in bounds.items()}
    usable = [name for name, values in scaled.items() if values.any() and not values.all()]
    if len(usable) < 2:
        raise CannotFit("no features to vote on: they are constant, or over half missing")
    votes = vote(
        np.column_stack([scaled[name] for name in usable]), fold.labels[training], fold.effort
    )
    if not votes.is_selected.any():
        raise CannotFit(f"no feature won {VOTES_NEEDED} votes")
    return votes.join(pd.DataFrame([{"feature": name} | bounds[name] for name in usable]))


def _breed(fold: Fold, raw: Columns, training: np.ndarray, voted: pd.DataFrame) -> pd.DataFrame:
    sample = training[stratified_sample(fold.labels[training], 2 * fold.effort.fit_rows)]
    scaled = {
        row.feature: scale(
            raw[row.feature][sample], row.lower_bound, row.median_value, row.upper_bound
        )
        for row in voted.itertuples()
    }
    bred = formulas.breed(
        scaled,
        fold.labels[sample],
        wanted=max(EXTENDED_SIZE - len(scaled), 0),
        size=50 * fold.effort.population,
        generations=fold.effort.generations,
    )
    rows = [
        (
            f"formula {number:02d}",
            formulas.readable(formula),
            json.dumps(formula),
            correlation,
            *fit_bounds(formulas.evaluate(formula, scaled)).values(),
        )
        for number, (formula, correlation) in enumerate(bred, 1)
    ]
    columns = [
        "feature",
        "formula",
        "tree",
        "correlation",
        "lower_bound",
        "median_value",
        "upper_bound",
    ]
    return pd.DataFrame(rows, columns=columns)


def _adapting(
    fold: Fold,
    learner: str,
    inputs: np.ndarray,
    names: list[str],
    training: np.ndarray,
    validation: np.ndarray,
) -> Callable[[], dict]:
    """A task that holds only the rows that it needs, since it may travel to another machine."""
    labels, effort = fold.labels, fold.effort

    def split(size: int, judged: np.ndarray) -> Split:
        fitted = sampling.at_most(size, labels, training)
        return Split(inputs[fitted], labels[fitted], inputs[judged], labels[judged])

    race = split(effort.race_rows, sampling.at_most(effort.race_rows, labels, validation))
    return partial(_adapt, learner, names, race, split(effort.fit_rows, validation), effort)


def _adapt(learner: str, names: list[str], race: Split, full: Split, effort: Effort) -> dict:
    """Race feature sets on a subsample, then keep the winner only if it helps at full size."""
    base, everything = BASE_LEARNERS[learner], np.arange(race.fitted.shape[1])
    in_race = partial(race.auc, base.classifier, base.defaults | base.racing)
    at_full_size = partial(full.auc, base.classifier, base.defaults)
    winner = choose_features(len(everything), in_race, effort.population, effort.generations)
    before = at_full_size(everything)
    after = before if len(winner) == len(everything) else at_full_size(winner)
    return {
        "features_before": len(everything),
        "features_after": len(winner),
        "auc_before": before,
        "auc_after": after,
        "is_adapted": after > before,
        "features": [names[at] for at in (winner if after > before else everything)],
    }


def _compare_samplers(
    fold: Fold, inputs: np.ndarray, training: np.ndarray, validation: np.ndarray
) -> pd.DataFrame:
    sample = training[stratified_sample(fold.labels[training], 3 * fold.effort.fit_rows)]
    features, labels = inputs[sample], fold.labels[sample].astype(int)
    base, judged, outcomes = BASE_LEARNERS["lightgbm"], inputs[validation], fold.labels[validation]

    def try_out(name: str, sampler: BaseSampler | None) -> tuple[str, int, float]:
        resampled = sampler.fit_resample(features, labels) if sampler else (features, labels)
        scores = base.classifier(*resampled).fit(base.defaults)(judged)
        return name, len(resampled[1]), auc(outcomes, scores)

    rows = side_by_side(partial(try_out, *rival) for rival in sampling.rivals(labels).items())
    return pd.DataFrame(rows, columns=["sampler", "training_rows", "validation_auc"])
