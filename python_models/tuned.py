"""The Japanese paper's protocol: fit on Y-2, choose on Y-1, refit on Y-1, score Y."""

from collections.abc import Callable

import numpy as np
import pandas as pd
import xgboost
from payoutlab.python_models import tables
from payoutlab.python_models.catalogue import MODELS_BY_LEARNER, WINDOW_VARIANTS
from payoutlab.python_models.classifiers import Classifier, Parameters, Scorer, Xgboost
from payoutlab.python_models.fold import CannotFit, Cohort, Fold, Tables, Trained
from payoutlab.python_models.scaling import find_flags, standardised_within_date
from payoutlab.python_models.scoring import auc, platt_scaling
from payoutlab.python_models.tuning import tune
from scipy.special import expit

FORECAST_FEATURE = "forecast_yield_delta"

# Marks the rows that a learner trains on and scores.
Sample = Callable[[pd.DataFrame], np.ndarray]


def fit_tuned(name: str, classifier: type[Classifier], fold: Fold) -> Trained:
    if fold.follows_japanese_paper:
        sample, features = _paper_sample, list(fold.paper_features)
    else:
        sample, features = _all_firms, list(fold.features)
    return _tune_and_refit(name, classifier, fold, sample, features, is_standardised=True)


def fit_forecast_only(fold: Fold) -> Trained:
    _require_forecasts(fold)
    name, features = "xgboost_forecast_only", [FORECAST_FEATURE]
    # Standardising would move the zero that separates a forecast rise from none.
    return _tune_and_refit(name, Xgboost, fold, _forecast_sample, features, is_standardised=False)


def fit_forecast_sign(fold: Fold) -> Trained:
    _require_forecasts(fold)

    def score(cohort: Cohort) -> Tables:
        cohort = cohort.only(_forecast_sample(cohort.rows))
        rises = (cohort.features[FORECAST_FEATURE] > 0).to_numpy()
        return {
            "predictions": tables.predictions("forecast_sign", cohort, rises.astype(float), rises)
        }

    return Trained({}, score)


def _require_forecasts(fold: Fold) -> None:
    if FORECAST_FEATURE not in fold.features:
        raise CannotFit("no management forecasts are loaded for this year")


def _all_firms(rows: pd.DataFrame) -> np.ndarray:
    return np.ones(len(rows), bool)


def _forecast_sample(rows: pd.DataFrame) -> np.ndarray:
    return rows.has_forecast.to_numpy()


def _paper_sample(rows: pd.DataFrame) -> np.ndarray:
    """Leave out firms without a forecast, unless nobody on their date has one."""
    date_has_forecasts = rows.groupby("decision_date").has_forecast.transform("any")
    return (rows.has_forecast | ~date_has_forecasts).to_numpy()


def _tune_and_refit(
    name: str,
    classifier: type[Classifier],
    fold: Fold,
    sample: Sample,
    features: list[str],
    *,
    is_standardised: bool,
) -> Trained:
    fold, last_year = fold.only(sample(fold.rows), features), fold.year - 1
    latest = fold.labelled(last_year, last_year)
    earlier = fold.labelled(last_year - 1, last_year - 1)
    fold = fold.varying_in(latest)
    is_flag = find_flags(fold)

    def inputs(firms: Fold | Cohort) -> np.ndarray:
        if is_standardised:
            values = standardised_within_date(firms, is_flag)
        else:
            values = firms.features.to_numpy()
        return values if classifier.takes_missing_values else np.nan_to_num(values)

    values, labels = inputs(fold), fold.labels
    searcher = classifier(values[earlier], labels[earlier])
    # Cut out here, so that a trial takes no other year to another machine.
    judged, outcomes = values[latest], labels[latest]

    def validation_scores(parameters: Parameters) -> np.ndarray:
        return searcher.fit(parameters)(judged)

    best, best_auc = tune(
        classifier,
        lambda parameters: auc(outcomes, validation_scores(parameters)),
        fold.effort.tuning_trials,
    )
    about_fit = {"hyperparameters": tables.hyperparameters(name, best, best_auc)}

    scorers: dict[str, Scorer] = {}
    explained = None
    for model in MODELS_BY_LEARNER[name]:
        years = WINDOW_VARIANTS.get(model.removeprefix(name), 1)
        training = fold.labelled(fold.year - years if years else None, last_year)
        learner = classifier(values[training], labels[training])
        if model == "xgboost" and isinstance(learner, Xgboost):
            explained = learner.grow(best)
            scorers[model] = explained.inplace_predict
            about_fit["importance"] = _importance(model, fold, explained)
        else:
            scorers[model] = learner.fit(best)
        if not classifier.gives_probabilities:
            scorers[model] = _calibrated(scorers[model], outcomes, validation_scores(best))

    def score(cohort: Cohort) -> Tables:
        cohort = cohort.only(sample(cohort.rows)).with_features(list(fold.features))
        if cohort.rows.empty:
            return {}
        scored, predictions = inputs(cohort), []
        for model, scorer in scorers.items():
            probabilities = scorer(scored).astype("float64")
            flags = probabilities > 0.5 if fold.follows_japanese_paper else None
            predictions.append(tables.predictions(model, cohort, probabilities, flags))
        per_firm = {"predictions": pd.concat(predictions)}
        if explained is not None:
            parts = explained.predict(xgboost.DMatrix(scored, nthread=1), pred_contribs=True)
            per_firm["contributions"] = tables.contributions(name, cohort, parts)
        return per_firm

    return Trained(about_fit, score)


def _calibrated(scorer: Scorer, labels: np.ndarray, validation_scores: np.ndarray) -> Scorer:
    slope, intercept = platt_scaling(labels, validation_scores)
    return lambda rows: expit(slope * scorer(rows) + intercept)


def _importance(model: str, fold: Fold, booster: xgboost.Booster) -> pd.DataFrame:
    def per_feature(kind: str) -> np.ndarray:
        found = booster.get_score(importance_type=kind)
        return np.array(
            [found.get(f"f{position}", 0) for position in range(len(fold.features.columns))]
        )

    return tables.importance(model, fold, per_feature("weight"), per_feature("total_gain"))
