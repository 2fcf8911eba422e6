"""The demo, a cold build and small changes, against the release that OTHER_PYTHON has installed.

The files are those in the folder FILES. Both releases start from an empty workspace.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measuring import run_payoutlab
from payoutlab.warehouse import fetch, open_warehouse

AUCS = """
    select study || ' ' || model, round(avg(auc), 4) from model_metrics
    where year >= 2011 and model not like 'stack_base%' group by all order by all
"""


def main() -> None:
    ours, theirs = (_costs(python) for python in (sys.executable, os.environ["OTHER_PYTHON"]))
    for job, seconds in ours.items():
        print(f"{job}: {seconds:.0f} s against {theirs[job]:.0f} s, {theirs[job] / seconds:.2f}")


def _costs(python: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        home, small = Path(name, "home"), Path(name, "small.csv")
        run = partial(run_payoutlab, home, python=python)
        costs = {"demo": run_payoutlab(Path(name, "demo"), "demo", python=python)}
        run("load", os.environ["FILES"])
        costs["cold"] = run("build")
        with open_warehouse(home) as warehouse:
            print(python, dict(fetch(warehouse, AUCS).values), f"{costs['cold'][1]:.2f} GB")
            [(market,)] = fetch(warehouse, "select min(market) from studies").values
        run("set", f"{market}.borrow_rate", "0.02")
        costs["one setting"] = run("build")
        small.write_text(f"market,name,date,close,is_total_return\n{market},a,2015-01-05,9,false\n")
        run("load", small)
        costs["one small load"] = run("build")
    return {job: seconds for job, (seconds, _) in costs.items()}
