"""The read-only commands and the manual's queries, on the workspace in PAYOUTLAB_HOME."""

import re
from functools import partial
from pathlib import Path

from benchmarks.measuring import run_payoutlab, timed
from payoutlab.warehouse import fetch, open_warehouse
from payoutlab.workspace import Workspace

DOCS = Path(__file__).parents[1] / "docs"


def main() -> None:
    with open_warehouse() as warehouse:
        [(code,)] = fetch(warehouse, "select min(code) from picks").values
        pages = "".join(page.read_text() for page in sorted(DOCS.glob("*.md")))
        queries = re.findall(r"```sql\n(.*?)```", pages, re.DOTALL)
        slowest = max(timed(partial(fetch, warehouse, query))[0] for query in queries)
    print(f"slowest of {len(queries)} documented queries: {1000 * slowest:.0f} ms")
    for command in (
        ["--help"],
        ["picks"],
        ["sql", "from model_summary"],
        ["explain", code],
        ["status"],
    ):
        seconds = min(run_payoutlab(Workspace.current().root, *command)[0] for _ in range(3))
        print(f"{command[0]}: {seconds:.2f} s")
