"""The demo, cold builds and small changes, against the release that OTHER_PYTHON has installed.

FILES lists a folder of inputs for each market, as PATH does. Each build starts from no workspace.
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
    pythons = (sys.executable, os.environ["OTHER_PYTHON"])
    jobs = [partial(_builds, files) for files in os.environ["FILES"].split(os.pathsep)]
    for job in [*jobs, partial(_demo)]:
        ours, theirs = map(job, pythons)
        for name, seconds in ours.items():
            ratio = theirs[name] / seconds
            print(f"{name}: {seconds:.0f} s against {theirs[name]:.0f} s, {ratio:.2f}", flush=True)


def _demo(python: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return {"demo": run_payoutlab(Path(folder, "home"), "demo", python=python)[0]}


def _builds(files: str, python: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        home, small = Path(folder, "home"), Path(folder, "small.csv")
        run = partial(run_payoutlab, home, python=python)
        run("load", files)
        # Annual reports, which are all that the real Tokyo set has, are out by then.
        run("set", "jp.decision_day", "06-30")
        costs = {"cold": run("build")}
        with open_warehouse(home) as warehouse:
            print(python, dict(fetch(warehouse, AUCS).values), f"{costs['cold'][1]:.2f} GB")
            [(market,)] = fetch(warehouse, "select min(left(study, 2)) from predictions").values
        run("set", f"{market}.borrow_rate", "0.02")
        costs["one setting"] = run("build")
        small.write_text(f"market,name,date,close,is_total_return\n{market},a,2015-01-05,9,false\n")
        run("load", small)
        costs["one small load"] = run("build")
    return {f"{market}, {job}": seconds for job, (seconds, _) in costs.items()}
