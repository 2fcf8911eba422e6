"""What a build of one market still lacks, going by the inputs that are loaded."""

import csv
from collections.abc import Iterator

from payoutlab.inputs.store import create_input_views, list_loads
from payoutlab.studies.definitions import read_studies
from payoutlab.warehouse.sql import connect
from payoutlab.workspace import Workspace
from payoutlab.workspace.project import DBT_ROOT

NEEDS = DBT_ROOT / "dbt_project" / "seeds" / "input_needs.csv"
# A fit needs a year of history for its features, and then two years of outcomes.
FEWEST_YEARS = 3
# Where any row will not do, or another input's will.
_ROWS = {
    "index_prices": "select market from inputs.index_prices where is_total_return",
    "repurchases": """select market from inputs.repurchases
        union all select market from inputs.statements where treasury_shares is not null""",
}
_ROUTES = {
    ("jp", "ownership"): "`payoutlab fetch edinet` has it.",
    ("jp", "bill_rates"): "`payoutlab fetch french` has them.",
    ("jp", "index_prices"): "J-Quants has it from the plan standard.",
    ("jp", "repurchases"): "`payoutlab fetch edinet` has them.",
    ("jp", "prices"): "Fetch J-Quants, or load a licensed export.",
    ("jp", "listings"): "Load JPX's data_j.xls.",
    ("jp", "earnings_forecasts"): "J-Quants' summaries and TDnet's zips have them.",
}


def tell_lacks(workspace: Workspace, market: str) -> Iterator[str]:
    models = {s.study_model for s in read_studies(workspace).values() if s.market == market}
    needs: dict[str, str] = {}
    for need in csv.DictReader(NEEDS.read_text("utf-8").splitlines()):
        if need["study_model"] in {"", *models}:
            needs.setdefault(need["input"], need["consequence"])
    needs["index_prices"] = "the benchmark is the equal-weighted universe"
    with connect() as connection:
        create_input_views(connection, workspace, list_loads(workspace))
        for name, consequence in needs.items():
            rows = _ROWS.get(name, f"select market from inputs.{name}")
            if not connection.execute(
                f"from ({rows}) where market = ? limit 1", [market]
            ).fetchall():
                route = _ROUTES.get((market, name), "")
                yield f"The build still lacks {name}, so {consequence}. {route}".strip()
        span = "select min(date), max(date) from inputs.prices where market = ?"
        [(first, last)] = connection.execute(span, [market]).fetchall()
    if first and (last - first).days < 365 * FEWEST_YEARS:
        yield f"Prices run from {first} to {last}. Studies need about {FEWEST_YEARS} years."
