"""The dbt project as dbt's users know it."""

import re

import duckdb
import pytest
import yaml

from payoutlab.dbt_bridge.checking import INPUT_COLUMNS
from payoutlab.dbt_bridge.records import ISSUED_COLUMNS, ISSUED_OUTLOOK_COLUMNS
from payoutlab.dbt_bridge.sources import COLUMNS
from payoutlab.inputs.schema import INPUTS, PROVENANCE
from tests.helpers import ROOT, assert_same

MODELS = ROOT / "dbt_project" / "models"


def rebuilt(done):
    assert done.returncode == 0, done.stdout[-3000:]
    return set(re.findall(r"OK created .* main\.(\w+) \.* ?\[(?!\S*UNCHANGED)", done.stdout))


def test_every_source_column_is_described():
    [source] = yaml.safe_load((MODELS / "staging" / "_sources.yml").read_text())["sources"]
    described = {
        table["name"]: {column["name"] for column in table["columns"] if column["description"]}
        for table in source["tables"]
    }
    loaded = {name: {*spec.columns, *PROVENANCE, "load_id"} for name, spec in INPUTS.items()}
    issued = {"issued_picks": ISSUED_COLUMNS, "issued_outlooks": ISSUED_OUTLOOK_COLUMNS}
    made = {name: set(columns) for name, columns in (COLUMNS | issued).items()}
    assert described == loaded | made


def test_the_checks_declare_every_input_that_they_read():
    model = (MODELS / "checks" / "run_expectations.py").read_text()
    assert set(re.findall(r'source\("inputs", "(\w+)"', model)) == {*INPUT_COLUMNS, "loads"}


def test_no_shared_model_asks_which_market_it_is_in():
    shared = [file for file in MODELS.parent.rglob("*.sql") if file.parent.name != "studies"]
    assert [file.name for file in shared if re.search(r"'(jp|cn)'", file.read_text())] == []


@pytest.mark.slow
def test_only_what_changed_is_rebuilt_and_a_part_is_never_published(tokyo, tmp_path):
    home, options = tokyo.copy(tmp_path / "home"), ["--exclude-resource-type", "unit_test"]
    home.run("set", "jp.borrow_rate", "0.05")
    names = rebuilt(home.dbt("build", *options))
    assert "portfolio_cost_summary" in names
    assert not names & {"daily_returns", "study_panel", "fit_folds", "positions"}
    assert home.value("select max(borrow_rate) from studies where market = 'jp'") == 0.05

    # A partial build sees a load that is withdrawn before the next whole one.
    published = home.workspace.warehouse.read_bytes()
    text = "market,code,date,close,adjusted_close,is_simulated\njp,1301,2014-05-30,1,1,1\n"
    load = home.load_text(text, "wrong.csv")
    assert "price_links" in rebuilt(home.dbt("run", "--select", "+daily_returns"))
    assert "picks" in rebuilt(home.dbt("build", "--empty", "--select", "picks", *options))
    assert home.workspace.warehouse.read_bytes() == published
    home.run("unload", load.load_id)
    rebuilt(home.dbt("build", *options))
    for table in ("daily_returns", "picks", "positions"):
        assert_same(tokyo, home, f"from {table} order by all")


@pytest.mark.slow
def test_a_warehouse_that_is_published_in_part_equals_a_whole_one(tokyo, tmp_path):
    home = tokyo.copy(tmp_path / "home")
    for rate in ("0.05", "0.06"):
        home.run("set", "jp.borrow_rate", rate)
        home.run("build")
    assert home.value("select max(borrow_rate) from studies where market = 'jp'") == 0.06
    in_part = home.copy(tmp_path / "in part")
    # An analyst's writes must not be carried into the next one.
    with duckdb.connect(home.workspace.warehouse) as warehouse:
        warehouse.execute("create table mine as select 1; delete from predictions")
    rebuilt(home.dbt("build", "--exclude-resource-type", "unit_test"))
    columns = "select table_name, column_name, comment from duckdb_columns() where not internal"
    assert_same(in_part, home, f"{columns} order by all")
    for table in ("predictions", "portfolio_summary", "portfolio_cost_summary", "verdicts"):
        assert_same(in_part, home, f"from {table} order by all")
