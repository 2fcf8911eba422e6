"""The first layer: choose five of the candidates, and tune them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np
import pandas as pd
from payoutlab.python_models.classifiers import Classifier, Parameters, Scorer, fit_and_score
from payoutlab.python_models.effort import SEED, Effort
from payoutlab.python_models.fold import Fold, Tables
from payoutlab.python_models.scoring import auc
from payoutlab.python_models.stack import sampling
from payoutlab.python_models.stack.candidates import BASE_LEARNERS, WINDOW_YEARS
from payoutlab.python_models.stack.recipe import Recipe
from payoutlab.python_models.tuning import tune
from sklearn.model_selection import StratifiedKFold

BASES = 5
# The paper's ratio alone would favour a model that is uncorrelated because it is noise.
MAX_AUC_SHORTFALL = 0.015
MAX_BASES_PER_LEARNER = 2
FIRMS_TO_SPOT_A_REPEAT = 50


@dataclass
class Search:
    """An earlier year's search, applied to the rows of a later fold."""

    fold: Fold
    year: int
    tables: Tables
    _kept: dict[int, np.ndarray] = field(default_factory=dict)

    @cached_property
    def recipe(self) -> Recipe:
        return Recipe.from_tables(self.tables["stack_votes"], self.tables["stack_formulas"])

    @cached_property
    def voted(self) -> list[str]:
        votes = self.tables["stack_votes"]
        return votes.feature[votes.is_selected].tolist()

    @cached_property
    def _inputs(self) -> pd.DataFrame:
        names = list(self.recipe.bounds)
        return pd.DataFrame(self.prepare(names, self.fold.features), columns=names)

    def prepare(self, names: list[str], features: pd.DataFrame) -> np.ndarray:
        """The named inputs, made from any firms' raw features. One that they lack is all gaps."""
        raw = features.reindex(columns=self.recipe.ingredients(names))
        columns = {name: values.to_numpy() for name, values in raw.items()}
        return self.recipe.inputs(columns, names)

    def inputs(self, names: list[str], rows: np.ndarray) -> np.ndarray:
        return self._inputs.to_numpy()[np.ix_(rows, self._inputs.columns.get_indexer(names))]

    def labelled_rows(self, last_year: int, window_years: int) -> np.ndarray:
        first_year = last_year - window_years + 1
        return np.flatnonzero(self.fold.labelled(first_year, last_year))

    def training_rows(self, last_year: int, window_years: int) -> np.ndarray:
        """The window's labelled rows, less those that were hardest in the longest window."""
        in_window = self.labelled_rows(last_year, window_years)
        if last_year not in self._kept:
            longest = self.labelled_rows(last_year, max(WINDOW_YEARS))
            voted = self._inputs[self.voted].to_numpy()
            self._kept[last_year] = sampling.without_hardest(voted, self.fold.labels, longest)
        return np.intersect1d(self._kept[last_year], in_window, assume_unique=True)


@dataclass(frozen=True)
class Candidate:
    search: Search
    learner: str
    subset: int
    window_years: int
    features: list[str]
    parameters: Parameters

    @property
    def classifier(self) -> type[Classifier]:
        return BASE_LEARNERS[self.learner].classifier

    def fit(self) -> Scorer:
        return self.classifier(*self._sample(self._effort.fit_rows)).fit(self.parameters)

    def refit(self) -> Scorer:
        """Fit on the window moved up to the latest labels. Only five are, so they get more rows."""
        sample = self._sample(3 * self._effort.fit_rows, self.search.fold.year - 1)
        return self.classifier(*sample).fit(self.parameters)

    def scoring(self, rows: np.ndarray) -> Callable[[], np.ndarray]:
        """A task that scores the fold's rows, from a fit on the search's own window."""
        sample, scored = self._sample(self._effort.fit_rows), self.inputs(rows)
        return partial(fit_and_score, self.classifier, self.parameters, *sample, scored)

    def tuning(self) -> Callable[[], tuple[Parameters, float]]:
        """A task that searches by cross-validation within the window, from the defaults on."""
        sample, trials = self._sample(2 * self._effort.race_rows), self._effort.base_trials
        return partial(_cross_validate, self.classifier, self.parameters, *sample, trials)

    @property
    def _effort(self) -> Effort:
        return self.search.fold.effort

    def _sample(self, max_rows: int, last_year: int = 0) -> tuple[np.ndarray, np.ndarray]:
        labels = self.search.fold.labels
        rows = self.search.training_rows(last_year or self.search.year - 2, self.window_years)
        rows = sampling.at_most(max_rows, labels, rows)
        return self.inputs(rows), labels[rows]

    def inputs(self, rows: np.ndarray) -> np.ndarray:
        return self.search.inputs(self.features, rows)


def _cross_validate(
    classifier: type[Classifier],
    first: Parameters,
    inputs: np.ndarray,
    labels: np.ndarray,
    trials: int,
) -> tuple[Parameters, float]:
    splits = StratifiedKFold(5, shuffle=True, random_state=SEED).split(inputs, labels)
    parts = [(classifier(inputs[fitted], labels[fitted]), held) for fitted, held in splits]

    def fitness(parameters: Parameters) -> float:
        aucs = [auc(labels[held], each.fit(parameters)(inputs[held])) for each, held in parts]
        return float(np.mean(aucs))

    return tune(classifier, fitness, trials, first)


def list_candidates(searches: list[Search]) -> list[Candidate]:
    return [
        Candidate(
            search,
            row.learner,
            row.subset,
            row.window_years,
            list(row.features),
            BASE_LEARNERS[row.learner].defaults,
        )
        for search in searches
        for row in search.tables["stack_candidates"].itertuples()
    ]


def compare(scores: np.ndarray, labels: np.ndarray, learners: list[str]) -> pd.DataFrame:
    """Judge candidates by their scores, one row each, and give the chosen ones a `base` number."""
    aucs = np.array([auc(labels, row) for row in scores])
    best = int(aucs.argmax())
    with np.errstate(all="ignore"):
        correlations = np.array([np.corrcoef(row, scores[best])[0, 1] for row in scores])
    coefficients = aucs / correlations.clip(min=0.01)
    order = _order_of_merit(aucs, coefficients)
    chosen = _distinct(order, scores, learners)[:BASES]
    table = pd.DataFrame(
        {"common_auc": aucs, "correlation": correlations, "coefficient": coefficients}
    )
    return table.assign(base=pd.Series(np.arange(1, len(chosen) + 1), index=chosen))


def _order_of_merit(aucs: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
    """The best leads; then those near it, by coefficient; then the rest, by AUC."""
    is_best = np.arange(len(aucs)) == aucs.argmax()
    is_near = aucs >= aucs.max() - MAX_AUC_SHORTFALL
    merit = np.where(is_near, coefficients, aucs)
    return np.lexsort((-merit, ~is_near, ~is_best))


def _distinct(order: np.ndarray, scores: np.ndarray, learners: list[str]) -> np.ndarray:
    """Pass over a candidate that repeats an earlier one, or whose learner has had its share."""
    is_repeat = pd.DataFrame(scores[order, :FIRMS_TO_SPOT_A_REPEAT]).duplicated().to_numpy()
    order = order[~is_repeat]
    ordered_learners = pd.Series(learners).iloc[order]
    place_in_learner = ordered_learners.groupby(ordered_learners).cumcount().to_numpy()
    return order[place_in_learner < MAX_BASES_PER_LEARNER]
