"""A cold build of the papers' numbers of firms, and of ten times as many."""

import shutil
import tempfile
from pathlib import Path

from benchmarks.measuring import FITS, run_payoutlab
from payoutlab.warehouse import fetch, open_warehouse


def main() -> None:
    seconds = {}
    for size in (10, 1):
        with tempfile.TemporaryDirectory() as folder:
            home, files = Path(folder, "home"), Path(folder, "files")
            _, memory = run_payoutlab(home, "simulate", files, "--size", size)
            print(f"size {size}: simulated in {memory:.2f} GB", flush=True)
            run_payoutlab(home, "load", files)
            shutil.rmtree(files)
            run_payoutlab(home, "set", "effort", "quick")
            seconds[size], memory = run_payoutlab(home, "build")
            with open_warehouse(home) as warehouse:
                firms = fetch(
                    warehouse, "select study, round(avg(firms)) from sample_counts group by 1"
                )
                print(f"size {size}: {seconds[size]:.0f} s in {memory:.2f} GB; {firms.values}")
                print(
                    "  learner, total and longest seconds:",
                    fetch(warehouse, FITS).values,
                    flush=True,
                )
    print(f"{seconds[10] / seconds[1]:.1f} times as long")
