"""The stack as a skilled user would build it from the libraries' own estimators.

It has our settings, samples, search spaces and trials, and borrows our MIC, binning, genetic search
and upper layers. Its vote and formulas come from scikit-learn and gplearn, it
searches 12 candidates where we search 72, and it explains nothing.
"""

import warnings
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from gplearn.genetic import SymbolicTransformer
from payoutlab.python_models.classifiers import Parameters
from payoutlab.python_models.fold import Cohort, Fold
from payoutlab.python_models.stack.bases import compare
from payoutlab.python_models.stack.candidates import BASE_LEARNERS, EXTENDED_SIZE
from payoutlab.python_models.stack.genetic import choose_features, information_value
from payoutlab.python_models.stack.mic import mic
from payoutlab.python_models.stack.sampling import at_most, without_hardest
from payoutlab.python_models.stack.upper import as_ranks, fit_upper_layers
from payoutlab.python_models.tuning import tune
from sklearn.feature_selection import RFE, SelectFwe
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import StandardScaler

from benchmarks.estimators import ESTIMATORS, scores_of
from benchmarks.measuring import timed

WINDOW_YEARS = 4  # The middle one of our three lengths.


@dataclass(frozen=True)
class Base:
    learner: str
    inputs: np.ndarray
    labels: np.ndarray
    parameters: Parameters

    def estimator(self, changes: Parameters) -> Any:
        return ESTIMATORS[self.learner](self.inputs.shape[1], **self.parameters | changes)

    def scores(self, fitted: np.ndarray, scored: np.ndarray, **changes: Any) -> np.ndarray:
        model = self.estimator(changes).fit(self.inputs[fitted], self.labels[fitted])
        return scores_of(model, self.inputs[scored])

    def on(self, columns: np.ndarray) -> "Base":
        return replace(self, inputs=self.inputs[:, columns])


def plain_stack(fold: Fold, cohort: Cohort) -> tuple[np.ndarray, float, float]:
    """The cohort's scores, and the seconds of the one preparation and of the 12 candidates."""
    warnings.simplefilter("ignore")
    year, effort = fold.year, fold.effort
    # One matrix goes through every step: the earlier years, and then the cohort.
    earlier = fold.only((fold.rows.year < year).to_numpy(), list(fold.features))
    panel = replace(
        fold,
        rows=pd.concat([earlier.rows, cohort.rows], ignore_index=True),
        features=pd.concat([earlier.features, cohort.features], ignore_index=True),
    )
    labels, scored = panel.labels, np.arange(len(earlier.rows), len(panel.rows))
    training, latest = (
        np.flatnonzero(panel.labelled(last - WINDOW_YEARS + 1, last))
        for last in (year - 3, year - 1)
    )
    validation, common = (np.flatnonzero(panel.labelled(one, one)) for one in (year - 2, year - 1))
    choosing, fitting = common[::2], common[1::2]

    preparing, subsets = timed(lambda: _subsets(panel, training))
    training, latest = (without_hardest(subsets[0], labels, rows) for rows in (training, latest))
    race, judges = (at_most(effort.race_rows, labels, rows) for rows in (training, validation))
    full = at_most(effort.fit_rows, labels, training)

    def adapted(inputs: np.ndarray, learner: str) -> tuple[Base, np.ndarray]:
        base = Base(learner, inputs, labels, BASE_LEARNERS[learner].defaults)

        def in_race(columns: np.ndarray) -> float:
            scores = base.on(columns).scores(race, judges, **BASE_LEARNERS[learner].racing)
            return roc_auc_score(labels[judges], scores)

        winner = choose_features(inputs.shape[1], in_race, effort.population, effort.generations)
        best = max(
            (base, base.on(winner)),
            key=lambda each: roc_auc_score(labels[validation], each.scores(full, validation)),
        )
        return best, best.scores(full, choosing)

    searching, found = timed(lambda: [adapted(*each) for each in product(subsets, BASE_LEARNERS)])
    candidates, scores = zip(*found, strict=True)
    choices = compare(np.array(scores), labels[choosing], [each.learner for each in candidates])
    sample = at_most(2 * effort.race_rows, labels, training)
    bases = [_tuned(candidates[at], sample, fold) for at in choices.base.dropna().index]

    def ranks(fitted: np.ndarray, rows: np.ndarray) -> np.ndarray:
        outputs = [base.scores(fitted, rows) for base in bases]
        return np.column_stack([as_ranks(each)(each) for each in outputs])

    upper = fit_upper_layers(ranks(full, fitting), labels[fitting])
    return upper(ranks(at_most(3 * effort.fit_rows, labels, latest), scored)), preparing, searching


def _subsets(panel: Fold, training: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The voted features, and those with the bred formulas."""
    labels, effort = panel.labels, panel.effort
    raw = panel.features.loc[:, panel.features.iloc[training].isna().mean() <= 0.5]
    known = raw.iloc[training]
    raw = raw.fillna(known.median()).clip(known.quantile(0.01), known.quantile(0.99), axis=1)
    scaled = StandardScaler().fit(raw.iloc[training]).transform(raw)
    sample = at_most(2 * effort.fit_rows, labels, training)
    voted = scaled[:, _votes(scaled[sample], labels[sample]) >= 4]
    size = 50 * effort.population
    breeder = SymbolicTransformer(
        population_size=size,
        hall_of_fame=size // 2,
        n_components=EXTENDED_SIZE - voted.shape[1],
        generations=effort.generations + 1,
        random_state=0,
    )
    bred = breeder.fit(voted[sample], labels[sample]).transform(voted)
    bred = bred.clip(*np.quantile(bred[training], [0.01, 0.99], axis=0))
    return voted, np.column_stack([voted, StandardScaler().fit(bred[training]).transform(bred)])


def _votes(features: np.ndarray, labels: np.ndarray) -> np.ndarray:
    judges = (mic, partial(information_value, generations=10))
    scores = [np.array([judge(column, labels) for column in features.T]) for judge in judges]
    lasso = LogisticRegression(l1_ratio=1, solver="liblinear")
    forest = ESTIMATORS["random_forest"](0, **BASE_LEARNERS["random_forest"].defaults)
    selectors = [SelectFwe(), RFE(lasso, step=0.17), RFE(forest, step=0.17)]
    return np.sum(
        [score > np.median(score) for score in scores]
        + [selector.fit(features, labels).get_support() for selector in selectors],
        axis=0,
    )


def _tuned(base: Base, rows: np.ndarray, fold: Fold) -> Base:
    def fitness(parameters: Parameters) -> float:
        data = base.inputs[rows], base.labels[rows]
        return cross_val_score(base.estimator(parameters), *data, scoring="roc_auc").mean()

    space = BASE_LEARNERS[base.learner].classifier
    return replace(
        base, parameters=tune(space, fitness, fold.effort.base_trials, base.parameters)[0]
    )
