"""One engine for every study and learner: fit each year's fold unless its result is kept.

A learner trains on the fold alone, and its scorer meets one decision date at a time, in order.
So no prediction can depend on anything that came after its own date.
"""

import hashlib
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Protocol

import pandas as pd
import pyarrow as pa
from joblib import Parallel, delayed
from payoutlab.python_models import classifiers
from payoutlab.python_models.effort import Effort
from payoutlab.python_models.ensemble import fit_ensemble
from payoutlab.python_models.fit import Fit
from payoutlab.python_models.fold import CannotFit, Cohort, Fold, Study, Tables, Trained
from payoutlab.python_models.stack.candidates import search_candidates
from payoutlab.python_models.stack.layers import fit_stack
from payoutlab.python_models.subtasks import on_one_thread
from payoutlab.python_models.tables import SCHEMAS
from payoutlab.python_models.tuned import fit_forecast_only, fit_forecast_sign, fit_tuned

# Slowest first, so that no core is left with a long task at the end.
LEARNERS: dict[str, Callable[..., Trained]] = {
    "stack_search": search_candidates,
    "adaptive_stack": fit_stack,
    "xgboost": partial(fit_tuned, "xgboost", classifiers.Xgboost),
    "ensemble": fit_ensemble,
    "random_forest": partial(fit_tuned, "random_forest", classifiers.RandomForest),
    "logistic": partial(fit_tuned, "logistic", classifiers.Logistic),
    "svm": partial(fit_tuned, "svm", classifiers.Svm),
    "knn": partial(fit_tuned, "knn", classifiers.NearestNeighbours),
    "xgboost_forecast_only": fit_forecast_only,
    "forecast_sign": fit_forecast_sign,
}
# A learner that builds on another's results, and on those of how many years before.
BUILDS_ON = {"adaptive_stack": ("stack_search", (1, 2))}


@dataclass(frozen=True)
class Task:
    study: str
    learner: str
    year: int
    fit_date: date
    fingerprint: str
    needs: tuple["Task", ...] = ()


class FitStore(Protocol):
    def holds(self, fingerprint: str) -> bool: ...

    def keep(self, fingerprint: str, fit: Fit) -> None: ...

    def read(self, fingerprint: str) -> Tables: ...


def plan(study: Study, learners: Sequence[str], effort: Effort, code_version: str) -> list[Task]:
    """A task's fingerprint covers all that its fit and its scorer see, and nothing else."""
    helpers = [BUILDS_ON[learner][0] for learner in learners if learner in BUILDS_ON]
    tasks: dict[tuple[str, int], Task] = {}
    for year in sorted(set(study.rows.year.tolist())):
        fold = study.fold(year, effort)
        trained_on = _digest_of_fold(fold)
        scored = [_digest_of_firms(cohort) for cohort in study.cohorts(fold)]
        for learner in [*helpers, *learners]:
            helper, lags = BUILDS_ON.get(learner, ("", ()))
            needs = tuple(tasks[key] for lag in lags if (key := (helper, year - lag)) in tasks)
            # A helper scores nobody, so a new cohort does not repeat its search.
            seen = [trained_on] if learner in helpers else [trained_on, *scored]
            identity = f"{study.name} {learner} {year} {seen} {code_version} {needs}"
            fingerprint = _sha256(identity.encode())
            tasks[learner, year] = Task(
                study.name, learner, year, fold.fit_date, fingerprint, needs
            )
    return list(tasks.values())


def fit_missing(
    tasks: Sequence[Task], studies: dict[str, Study], effort: Effort, store: FitStore
) -> Iterator[tuple[Task, int]]:
    """Fit the tasks that the store lacks. Yield each when kept, with how many there are."""
    missing = sorted(
        (task for task in tasks if not store.holds(task.fingerprint)),
        key=lambda task: (list(LEARNERS).index(task.learner), -task.year),
    )
    # The first wave holds all that the second builds on, and the rest of the same learner.
    awaited = {need.learner for task in missing for need in task.needs if need in missing}
    first = [task for task in missing if task.learner in awaited]

    def call(task: Task) -> tuple:
        study = studies[task.study]
        fold = study.fold(task.year, effort)
        kept = {need.year: store.read(need.fingerprint) for need in task.needs}
        earlier = {year: tables for year, tables in kept.items() if tables}
        return delayed(fit_fold)(task, fold, study.cohorts(fold), earlier)

    for wave in filter(None, (first, [task for task in missing if task not in first])):
        # Each waiting task would hold a copy of the panel.
        run = Parallel(return_as="generator_unordered", batch_size=1, pre_dispatch="n_jobs")
        for task, fit in run(map(call, wave)):
            store.keep(task.fingerprint, fit)
            yield task, len(missing)


@on_one_thread
def fit_fold(
    task: Task, fold: Fold, cohorts: Sequence[Cohort], earlier: dict[int, Tables]
) -> tuple[Task, Fit]:
    started, learner = time.perf_counter(), LEARNERS[task.learner]
    try:
        trained = learner(fold, earlier) if task.learner in BUILDS_ON else learner(fold)
    except CannotFit as reason:
        return task, Fit({}, time.perf_counter() - started, str(reason))
    tables = {name: _to_arrow(name, frame, task) for name, frame in trained.tables.items()}
    tables |= _score_in_turn(trained.score, cohorts, task)
    return task, Fit(tables, time.perf_counter() - started)


def _score_in_turn(
    score: Callable[[Cohort], Tables], cohorts: Sequence[Cohort], task: Task
) -> dict[str, pa.Table]:
    pieces = defaultdict(list)
    for cohort in cohorts:
        for name, frame in score(cohort).items():
            dated = frame.assign(decision_date=pd.Timestamp(cohort.decision_date))
            pieces[name].append(_to_arrow(name, dated, task))
    return {name: pa.concat_tables(each) for name, each in pieces.items()}


def _to_arrow(name: str, frame: pd.DataFrame, task: Task) -> pa.Table:
    schema = SCHEMAS[name]
    keyed = frame.assign(study=task.study, year=task.year)[schema.names]
    return pa.Table.from_pandas(keyed, preserve_index=False).cast(schema)


def _digest_of_fold(fold: Fold) -> str:
    settings = (fold.fit_date, fold.paper_features, fold.follows_japanese_paper, fold.effort)
    return _sha256(f"{settings} {_digest_of_firms(fold)}".encode())


def _digest_of_firms(firms: Fold | Cohort) -> str:
    return _sha256(
        repr(list(firms.features)).encode()
        + pd.util.hash_pandas_object(firms.rows).to_numpy().tobytes()
        # NaNs differ in their bits.
        + firms.features.fillna(float("inf")).to_numpy().tobytes()
    )


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
