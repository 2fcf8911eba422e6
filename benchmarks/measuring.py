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

from payoutlab.warehouse import fetch, open_warehouse
from python_models.fold import ROW_COLUMNS, Study

Result = TypeVar("Result")


def timed(call: Callable[[], Result]) -> tuple[float, Result]:
    started = time.perf_counter()
    result = call()
    return time.perf_counter() - started, result


def run_payoutlab(home: Path, *arguments: object) -> tuple[float, float]:
    """Seconds, and the peak memory in GB of the command with all its workers."""
    command = [sys.executable, "-m", "payoutlab", *map(str, arguments)]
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


def chinese_study() -> Study:
    """The Chinese panel of the workspace in PAYOUTLAB_HOME, which must have been built."""
    with open_warehouse() as warehouse:
        panel = warehouse.execute("from cn_panel").df()
        listed = fetch(warehouse, "select feature from feature_catalogue where study like 'cn%'")
    features = panel[[name for (name,) in listed.values if name in panel]]
    return Study("cn_stock_dividend", panel[ROW_COLUMNS], features, ())
