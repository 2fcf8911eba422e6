"""How many cores the fits of the Chinese study can use, from the measured time of every task.

A fit's longest path is its own work, and the longest of each group of parts that it hands out.
"""

import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from unittest.mock import patch

from payoutlab.python_models import subtasks
from payoutlab.python_models.effort import EFFORTS
from payoutlab.python_models.walk_forward import BUILDS_ON, fit_fold, plan

from benchmarks.measuring import published_study, timed
from payoutlab.dbt_bridge.fit_cache import FitCache

EFFORT, CORES = EFFORTS["standard"], (2, 16, 32, 64)
LEARNERS = ["adaptive_stack", "ensemble", "xgboost", "logistic"]


def main() -> None:
    study = published_study("cn_stock_dividend")
    searches = {helper for helper, _ in BUILDS_ON.values()}
    # For each wave, each fit's total and its longest path.
    waves: tuple[list[tuple[float, float]], ...] = ([], [])
    groups: list[list[float]] = []

    def in_turn(calls: Iterable[tuple[Callable, tuple, dict]]) -> list[Any]:
        seconds, results = zip(*(timed(arguments[0]) for _, arguments, _ in calls), strict=True)
        groups.append(list(seconds))
        return list(results)

    with tempfile.TemporaryDirectory() as folder:
        cache = FitCache(Path(folder))
        for task in plan(study, LEARNERS, EFFORT, ""):
            fold, first = study.fold(task.year, EFFORT), len(groups)
            earlier = {n.year: kept for n in task.needs if (kept := cache.read(n.fingerprint))}
            with patch.object(subtasks, "Parallel", lambda **_: in_turn):
                _, fit = fit_fold(task, fold, study.cohorts(fold), earlier)
            cache.keep(task.fingerprint, fit)
            shared_out = sum(sum(group) - max(group) for group in groups[first:])
            waves[task.learner not in searches].append((fit.seconds, fit.seconds - shared_out))
    print(f"{sum(map(len, waves))} fits hand out {sum(map(len, groups))} parts")
    spans = [(sum(t for t, _ in wave), max(wave)[0], max(p for _, p in wave)) for wave in waves]
    print(
        "total, longest fit and longest path of each wave:",
        [[round(s, 1) for s in w] for w in spans],
    )
    for cores in CORES:
        whole, parted = (sum(max(span[0] / cores, span[at]) for span in spans) for at in (1, 2))
        print(f"{cores} cores: {parted:.0f} s, or {whole:.0f} s if no fit were divided")
