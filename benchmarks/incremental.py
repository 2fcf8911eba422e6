"""A cold build of the workspace in PAYOUTLAB_HOME, and then what each kind of change costs.

Its inputs are cut by the day on which they became known, and loaded in three steps.
"""

import shutil
import tempfile
from pathlib import Path

from benchmarks.measuring import run_payoutlab
from payoutlab.audit.cut_off import KNOWN_ON
from payoutlab.inputs.store import create_input_views, list_loads
from payoutlab.warehouse.sql import connect, literal
from payoutlab.workspace import Workspace

STEPS = ["cold", "a new year", "one more day"]


def main() -> None:
    source = Workspace.current()
    with tempfile.TemporaryDirectory() as name:
        folder, home, costs = Path(name), Path(name, "home"), {}
        market = _cut(source, folder)
        run_payoutlab(home, "set", "effort", "standard")
        if source.settings_file.exists():
            shutil.copy(source.settings_file, home)
        for step in STEPS:
            run_payoutlab(home, "load", folder / step)
            costs[step] = run_payoutlab(home, "build")
        run_payoutlab(home, "set", "portfolios.new.market", market)
        costs["a new portfolio"] = run_payoutlab(home, "build")
        costs["nothing"] = run_payoutlab(home, "build")
    for step, (seconds, memory) in costs.items():
        print(f"{step}: {seconds:.1f} s in {memory:.2f} GB, {seconds / costs['cold'][0]:.1%}")


def _cut(source: Workspace, folder: Path) -> str:
    """Write each step's rows in our own layout, and return the market."""
    with connect() as connection:
        create_input_views(connection, source, list_loads(source))
        [(market, last)] = connection.sql(
            "select min(market), max(date) from inputs.prices"
        ).fetchall()
        for step in STEPS:
            (folder / step).mkdir()
        for name, (known_on, _) in KNOWN_ON.items():
            # Lists of firms are snapshots, whose industries serve all earlier years.
            age = "9999" if name == "listings" else f"date '{last}' - ({known_on})"
            connection.execute(f"""
                create or replace table known as
                select * exclude (problem, source_row),
                    if({age} <= 0, 2, ({age} <= 366)::int) as step
                from inputs.{name} where problem is null
            """)
            for load, step in connection.sql("select distinct load_id, step from known").fetchall():
                file = folder / STEPS[step] / f"{load:06d}_{name}.parquet"
                rows = f"from known where load_id = {load} and step = {step}"
                connection.execute(
                    f"copy (select * exclude (load_id, step) {rows}) to {literal(file)}"
                )
    return market
