"""Load a small table for each firm: as files, in a zip, and as the sheets of a workbook."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.measuring import run_payoutlab

DAYS = pd.bdate_range("2024-01-01", periods=250).strftime("%Y-%m-%d")


def main() -> None:
    """The release that OTHER_PYTHON has installed gets fewer tables, since it is slow."""
    ours, theirs = _seconds(sys.executable, 3_000), _seconds(os.environ["OTHER_PYTHON"], 200)
    for form, seconds in ours.items():
        print(
            f"{form}: {1000 * seconds:.1f} ms a table against {1000 * theirs[form]:.0f}, "
            f"{theirs[form] / seconds:.1f}"
        )


def _seconds(python: str, firms: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        files, workbook = Path(folder, "files"), Path(folder, "bars.xlsx")
        files.mkdir()
        with pd.ExcelWriter(workbook) as sheets:
            for code in range(1301, 1301 + firms):
                bars = _bars(code)
                bars.to_csv(files / f"{code}.csv", index=False)
                bars.to_excel(sheets, sheet_name=str(code), index=False)
        archive = Path(shutil.make_archive(str(files), "zip", files))
        seconds = {}
        for given in (files, archive, workbook):
            home = Path(folder, f"home of {given.name}")
            seconds[given.name] = run_payoutlab(home, "load", given, python=python)[0] / firms
    return seconds


def _bars(code: int) -> pd.DataFrame:
    random = np.random.default_rng(code)
    close = (1000 * np.exp(random.normal(0, 0.02, len(DAYS)).cumsum())).round(1)
    bars = pd.DataFrame({"market": "jp", "code": code, "date": DAYS, "close": close})
    return bars.assign(adjusted_close=0.97 * close, volume=random.integers(1, 10**6, len(DAYS)))
