"""Fit the whole stack for one year.

The year before is common to all candidates and new to each. Half of its firms choose the five
bases, and the other half fit, calibrate and threshold the upper layers.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd
from payoutlab.python_models import tables
from payoutlab.python_models.classifiers import Scorer, stratified_sample
from payoutlab.python_models.fold import CannotFit, Cohort, Fold, Tables, Trained
from payoutlab.python_models.scoring import best_f1_threshold, platt_scaling
from payoutlab.python_models.stack.ablation import Step, fit_simpler_models
from payoutlab.python_models.stack.attribution import rescoring_changed_rows, shapley_values
from payoutlab.python_models.stack.bases import Candidate, Search, compare, list_candidates
from payoutlab.python_models.stack.candidates import MODEL
from payoutlab.python_models.stack.recipe import Recipe
from payoutlab.python_models.stack.upper import as_ranks, fit_upper_layers, out_of_fold
from payoutlab.python_models.subtasks import side_by_side
from scipy.special import expit, logit


@dataclass(frozen=True)
class Calibration:
    """Turns raw scores into probabilities and flags."""

    slope: float
    intercept: float
    threshold: float

    @classmethod
    def fit(cls, labels: np.ndarray, scores: np.ndarray) -> "Calibration":
        slope, intercept = platt_scaling(labels, scores)
        probabilities = expit(slope * scores + intercept)
        return cls(slope, intercept, best_f1_threshold(probabilities, labels))

    def log_odds(self, scores: np.ndarray) -> np.ndarray:
        return self.slope * scores + self.intercept

    def predictions(self, model: str, cohort: Cohort, scores: np.ndarray) -> pd.DataFrame:
        probabilities = expit(self.log_odds(scores))
        return tables.predictions(model, cohort, probabilities, probabilities >= self.threshold)


@dataclass(frozen=True)
class Base:
    """`prepare` makes its inputs from raw features. With too few events, it has no `scorer`."""

    name: str
    prepare: Callable[[np.ndarray], np.ndarray]
    scorer: Scorer | None
    calibration: Calibration

    def ranker_among(self, peers: np.ndarray) -> Callable[[], Scorer]:
        """Makes functions from raw features to a place among `peers`."""
        scorer, prepare = self.scorer, self.prepare
        if scorer is None:
            return lambda: lambda rows: np.full(len(rows), np.nan)
        place = as_ranks(scorer(prepare(peers)))

        def new_ranker() -> Scorer:
            scores = rescoring_changed_rows(scorer)
            return lambda rows: place(scores(prepare(rows)))

        return new_ranker


@dataclass(frozen=True)
class Stack:
    """A fitted stack. `features` are the raw ones that its bases read, in their order."""

    features: list[str]
    bases: list[Base]
    upper: Scorer
    calibration: Calibration
    simpler_models: dict[str, Step]
    shapley_orders: int

    def score(self, cohort: Cohort) -> Tables:
        used = cohort.with_features(self.features)
        raw = used.features.to_numpy("float32")
        makers = [base.ranker_among(raw) for base in self.bases]
        ranks = np.column_stack([new_ranker()(raw) for new_ranker in makers])
        whole = self.calibration.predictions(MODEL, cohort, self.upper(ranks))
        alone = [
            base.calibration.predictions(base.name, cohort, logit(places))
            for base, places in zip(self.bases, ranks.T, strict=True)
            if base.scorer
        ]
        median_firm = used.features.median().to_numpy("float32")
        new_scorer = partial(_log_odds_scorer, makers, self.upper, self.calibration)
        parts = shapley_values(new_scorer, raw, median_firm, self.shapley_orders)
        return {
            "predictions": pd.concat([whole, *alone]),
            "contributions": tables.contributions(MODEL, used, parts),
            "stack_steps": self._steps(cohort, ranks, whole.probability.to_numpy()),
        }

    def _steps(self, cohort: Cohort, ranks: np.ndarray, probabilities: np.ndarray) -> pd.DataFrame:
        steps = {name: model(cohort) for name, model in self.simpler_models.items()}
        steps["mean_of_bases"] = np.nanmean(ranks, axis=1)
        steps["stack"] = probabilities
        return pd.concat(
            pd.DataFrame({"model": name, "code": cohort.rows.code, "score": each.astype("float64")})
            for name, each in steps.items()
        )


def _log_odds_scorer(
    makers: list[Callable[[], Scorer]], upper: Scorer, calibration: Calibration
) -> Scorer:
    rankers = [new_ranker() for new_ranker in makers]
    return lambda rows: calibration.log_odds(upper(np.column_stack([r(rows) for r in rankers])))


def fit_stack(fold: Fold, earlier: dict[int, Tables]) -> Trained:
    choosing, fitting = _halves_of_last_year(fold)
    if not earlier:
        raise CannotFit("too few years: no candidates could be searched in the two years before")
    searches = [Search(fold, year, earlier[year]) for year in sorted(earlier, reverse=True)]
    chosen, choices = _choose(list_candidates(searches), fold, choosing)
    features = _raw_features(chosen)

    labels = fold.labels[fitting]
    bases: list[Base] = []
    past_ranks, hyperparameters = [], []
    tunings = side_by_side(candidate.tuning() for candidate in chosen)
    for candidate, (parameters, cross_validated_auc) in zip(chosen, tunings, strict=True):
        name, tuned = f"stack_base_{len(bases) + 1}", replace(candidate, parameters=parameters)
        ranks = _past_ranks(tuned, fold, fitting)
        prepare = partial(_prepare, tuned.search.recipe, features, tuned.features)
        bases.append(Base(name, prepare, _refit(tuned), Calibration.fit(labels, logit(ranks))))
        past_ranks.append(ranks)
        hyperparameters.append(tables.hyperparameters(name, tuned.parameters, cross_validated_auc))
    if not any(base.scorer for base in bases):
        raise CannotFit("too few events in recent years to refit any base model")

    past = np.column_stack(past_ranks)
    stack = Stack(
        features=features,
        bases=bases,
        upper=fit_upper_layers(past, labels),
        calibration=Calibration.fit(labels, out_of_fold(past, labels)),
        simpler_models=fit_simpler_models(searches[0], best=chosen[0]),
        shapley_orders=fold.effort.shapley_orders,
    )
    about_fit = {"hyperparameters": pd.concat(hyperparameters), "stack_choices": choices}
    return Trained(about_fit, stack.score)


def _halves_of_last_year(fold: Fold) -> tuple[np.ndarray, np.ndarray]:
    common = np.flatnonzero(fold.labelled(fold.year - 1, fold.year - 1))
    # A firm that is decided on several dates must not fall in both.
    firms = fold.rows.iloc[common].drop_duplicates("code", keep="last")
    half = stratified_sample(firms.label.to_numpy(), len(firms) // 2, at_least=0)
    is_choosing = fold.rows.code.iloc[common].isin(firms.code.iloc[half]).to_numpy()
    return common[is_choosing], common[~is_choosing]


def _choose(
    candidates: list[Candidate], fold: Fold, rows: np.ndarray
) -> tuple[list[Candidate], pd.DataFrame]:
    """The bases, best first, and the table of how all candidates compared."""
    scores = np.array(side_by_side(candidate.scoring(rows) for candidate in candidates))
    learners = [candidate.learner for candidate in candidates]
    choices = compare(scores, fold.labels[rows], learners).assign(
        model=MODEL,
        search_year=[candidate.search.year for candidate in candidates],
        learner=learners,
        subset=[candidate.subset for candidate in candidates],
        window_years=[candidate.window_years for candidate in candidates],
    )
    positions = choices.base.dropna().sort_values().index
    return [candidates[position] for position in positions], choices


def _raw_features(candidates: list[Candidate]) -> list[str]:
    names: set[str] = set()
    for candidate in candidates:
        names.update(candidate.search.recipe.ingredients(candidate.features))
    return sorted(names)


def _past_ranks(candidate: Candidate, fold: Fold, rows: np.ndarray) -> np.ndarray:
    """Each row's place among those of its decision date, as a cohort's firms will be placed."""
    scores, ranks = candidate.scoring(rows)(), np.empty(len(rows))
    for peers in fold.rows.iloc[rows].groupby("decision_date").indices.values():
        place = as_ranks(scores[peers])
        ranks[peers] = place(scores[peers])
    return ranks


def _prepare(recipe: Recipe, raw: list[str], names: list[str], rows: np.ndarray) -> np.ndarray:
    return recipe.inputs(dict(zip(raw, np.ascontiguousarray(rows.T), strict=True)), names)


def _refit(candidate: Candidate) -> Scorer | None:
    try:
        return candidate.refit()
    except CannotFit:
        return None
