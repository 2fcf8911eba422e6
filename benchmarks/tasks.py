"""How many cores the fits of the Chinese study can use, from the measured time of every task.

A fit's longest path is its own work, and the longest of each group of parts that it hands out.
"""

import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from payoutlab.python_models import subtasks
from payoutlab.python_models.effort import EFFORTS
from payoutlab.python_models.walk_forward import BUILDS_ON, fit_fold, plan

from benchmarks.measuring import published_study
from payoutlab.dbt_bridge.fit_cache import FitCache

EFFORT, CORES = EFFORTS["standard"], (2, 16, 32, 64)
LEARNERS = ["adaptive_stack", "ensemble", "xgboost", "logistic"]


class Clock:
    """Stands in for joblib: it runs each part in turn, and adds up what need not have waited."""

    def __init__(self) -> None:
        self.parts, self._shared_out = 0, 0.0

    def __call__(self, calls: Iterable[tuple[Callable, tuple, dict]]) -> list[Any]:
        runs = [self.measure(arguments[0]) for _, arguments, _ in calls]
        paths = [path for _, path, _ in runs]
        self.parts += len(runs)
        self._shared_out += sum(paths) - max(paths)
        return [result for _, _, result in runs]

    def measure(self, call: Callable[[], Any]) -> tuple[float, float, Any]:
        """Its seconds of CPU, its longest path, and its result."""
        started, before = time.process_time(), self._shared_out
        result = call()
        seconds = time.process_time() - started
        return seconds, seconds - (self._shared_out - before), result


def main() -> None:
    study, clock = published_study("cn_stock_dividend"), Clock()
    searches = {helper for helper, _ in BUILDS_ON.values()}
    # For each wave, each fit's total and its longest path.
    waves: tuple[list[tuple[float, float]], ...] = ([], [])
    in_turn = patch.object(subtasks, "Parallel", lambda **_: clock)
    with tempfile.TemporaryDirectory() as folder, in_turn:
        cache = FitCache(Path(folder))
        for task in plan(study, LEARNERS, EFFORT, ""):
            fold = study.fold(task.year, EFFORT)
            earlier = {n.year: kept for n in task.needs if (kept := cache.read(n.fingerprint))}
            call = partial(fit_fold, task, fold, study.cohorts(fold), earlier)
            seconds, path, (_, fit) = clock.measure(call)
            cache.keep(task.fingerprint, fit)
            waves[task.learner not in searches].append((seconds, path))
    print(f"{sum(map(len, waves))} fits hand out {clock.parts} parts")
    spans = [(sum(t for t, _ in wave), max(wave)[0], max(p for _, p in wave)) for wave in waves]
    print(
        "total, longest fit and longest path of each wave:",
        [[round(s, 1) for s in w] for w in spans],
    )
    for cores in CORES:
        whole, parted = (sum(max(span[0] / cores, span[at]) for span in spans) for at in (1, 2))
        print(f"{cores} cores: {parted:.0f} s, or {whole:.0f} s if no fit were divided")
