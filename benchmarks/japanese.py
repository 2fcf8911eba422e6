"""The five classifiers of the Japanese study, against the paper's way with the same trials.

Both use all cores, one year's model to each. Ours also fits the longer windows and explains.
"""

import tempfile
from pathlib import Path
from typing import Any

import optuna
import pandas as pd
from joblib import Parallel, cpu_count, delayed, parallel_config
from payoutlab.python_models import classifiers
from payoutlab.python_models.effort import EFFORTS, SEED
from payoutlab.python_models.fold import Study
from payoutlab.python_models.walk_forward import fit_missing, plan
from sklearn.metrics import roc_auc_score

from benchmarks.estimators import ESTIMATORS, scores_of
from benchmarks.measuring import published_study, timed
from payoutlab.dbt_bridge.fit_cache import FitCache

EFFORT = EFFORTS["standard"]
SPACES = {
    "random_forest": classifiers.RandomForest,
    "xgboost": classifiers.Xgboost,
    "svm": classifiers.Svm,
    "logistic": classifiers.Logistic,
    "knn": classifiers.NearestNeighbours,
}


def main() -> None:
    study = published_study("jp_dividend_increase")
    # Both sides use the same workers, so neither pays for starting them.
    Parallel(n_jobs=-1)(delayed(_standardised)(study.rows.year) for _ in range(2 * cpu_count()))
    our_seconds, ours = timed(lambda: _ours(study))
    years = sorted(set(ours.year))
    their_seconds, theirs = timed(lambda: _the_papers_way(study, years))
    labels = study.rows[["year", "code", "label"]].dropna()
    both = ours.merge(theirs, on=["model", "year", "code"]).merge(labels)
    aucs = both.groupby(["model", "year"]).apply(
        lambda rows: pd.Series(
            {
                "ours": roc_auc_score(rows.label, rows.probability),
                "theirs": roc_auc_score(rows.label, rows.score),
            }
        )
    )
    print(aucs.groupby("model").mean().round(4), aucs.mean().round(4).to_dict(), sep="\n")
    print(
        f"{len(years)} years: {our_seconds:.0f} s against {their_seconds:.0f} s: "
        f"{their_seconds / our_seconds:.1f} times faster"
    )


def _ours(study: Study) -> pd.DataFrame:
    with tempfile.TemporaryDirectory() as folder, parallel_config(n_jobs=-1):
        cache, tasks = FitCache(Path(folder)), plan(study, list(SPACES), EFFORT, "")
        list(fit_missing(tasks, {study.name: study}, EFFORT, cache))
        fits = [cache.read(task.fingerprint) for task in tasks]
    return pd.concat(fit["predictions"] for fit in fits if fit)


def _the_papers_way(study: Study, years: list[int]) -> pd.DataFrame:
    rows = study.rows
    rows = rows[rows.has_forecast | ~rows.groupby("year").has_forecast.transform("any")]
    features = study.features.loc[rows.index].filter(study.paper_features)
    continuous = features.columns[features.nunique() > 2]
    features[continuous] = features[continuous].groupby(rows.year).transform(_standardised)
    panel = rows[["year", "code", "label"]].join(features.dropna(axis="columns", how="all"))
    return pd.concat(
        Parallel(n_jobs=-1)(
            delayed(_tune_and_score)(model, panel[panel.year.between(year - 2, year)], year)
            for model in SPACES
            for year in years
        )
    )


def _standardised(values: pd.Series) -> pd.Series:
    clipped = values.clip(*values.quantile([0.01, 0.99]))
    return (clipped - clipped.mean()) / clipped.std()


def _tune_and_score(model: str, panel: pd.DataFrame, year: int) -> pd.DataFrame:
    space, estimator = SPACES[model], ESTIMATORS[model]
    features = panel.drop(columns=["year", "code", "label"])
    features = features if model == "xgboost" else features.fillna(0)
    earlier, latest = ((panel.year == year - back) & panel.label.notna() for back in (2, 1))

    def scores(parameters: dict[str, Any], training: pd.Series, scored: pd.Series) -> Any:
        fitted = estimator(features.shape[1], **parameters)
        fitted.fit(features[training].to_numpy(), panel.label[training].to_numpy("int"))
        return scores_of(fitted, features[scored].to_numpy())

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    search = optuna.create_study(
        direction="maximize", sampler=optuna.samplers.TPESampler(seed=SEED)
    )
    search.optimize(
        lambda trial: roc_auc_score(
            panel.label[latest], scores(space.suggest(trial), earlier, latest)
        ),
        n_trials=EFFORT.tuning_trials,
    )
    scored = panel.year == year
    score = scores(search.best_params, latest, scored)
    return panel.loc[scored, ["year", "code"]].assign(model=model, score=score)
