"""Clocks, memory and data for the benchmarks."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import psutil
from payoutlab.python_models.fold import Study

from payoutlab.warehouse import open_warehouse
from payoutlab.warehouse.panels import read_published_study
from payoutlab.workspace.project import DBT_ROOT

Result = TypeVar("Result")
FITS = "select learner, round(sum(seconds)), round(max(seconds)) from folds group by 1 order by 1"


def timed(call: Callable[[], Result]) -> tuple[float, Result]:
    started = time.perf_counter()
    result = call()
    return time.perf_counter() - started, result


def cpu_seconds() -> float:
    """Used so far by the commands that have ended."""
    times = os.times()
    return times.children_user + times.children_system


def run_payoutlab(
    home: Path, *arguments: object, python: str = sys.executable
) -> tuple[float, float]:
    """Seconds, and the peak memory in GB of the command with all its workers."""
    command = [python, "-P", "-m", "payoutlab", *map(str, arguments)]
    environment = os.environ | {"PAYOUTLAB_HOME": str(home)}
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    while True:
        with suppress(subprocess.TimeoutExpired):
            errors = process.communicate(timeout=0.25)[1]
            break
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
    if process.returncode:
        sys.exit(errors.decode())
    return time.perf_counter() - started, peak / 1e9


def published_study(name: str) -> Study:
    """A study of the workspace in PAYOUTLAB_HOME, which must have been built."""
    with open_warehouse() as warehouse:
        return read_published_study(warehouse, name)


def compiled_models(folder: Path, *models: str) -> list[str]:
    """Build the models and their parents into `scratch.duckdb`, and return each one's SQL."""
    options = ["--project-dir", DBT_ROOT, "--profiles-dir", DBT_ROOT, "--target", "scratch"]
    options += ["--target-path", folder, "--log-path", folder, "--quiet"]
    command = [Path(sys.executable).with_name("dbt"), "build", *options]
    command += ["--resource-types", "model", "--resource-types", "seed", "--select"]
    subprocess.run([*map(str, command), *(f"+{name}" for name in models)], cwd=folder, check=True)
    return [next((folder / "compiled").rglob(f"{name}.sql")).read_text() for name in models]
