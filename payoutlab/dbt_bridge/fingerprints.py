"""What each source holds now. reuse.py rebuilds only the models that a change reaches."""

import sysconfig
from pathlib import Path

import duckdb

from payoutlab.builds.request import code_fingerprint
from payoutlab.dbt_bridge.fit_cache import FitCache
from payoutlab.inputs.schema import INPUTS
from payoutlab.inputs.store import Load
from payoutlab.warehouse.sql import identifier
from payoutlab.workspace import Workspace
from payoutlab.workspace.files import digest


def record_sources(
    connection: duckdb.DuckDBPyConnection, workspace: Workspace, loads: list[Load]
) -> None:
    connection.execute("""
        create schema if not exists state;
        create table if not exists state.fingerprints (node text, recipe text, content text);
        delete from state.fingerprints where recipe is null
    """)
    contents = {name: input_fingerprint(name, loads) for name in INPUTS}
    tables = "select table_name from duckdb_tables() where schema_name = 'inputs'"
    for (name,) in connection.execute(tables).fetchall():
        contents[name] = content_fingerprint(connection, f"inputs.{identifier(name)}")
    nodes = {f"source.payoutlab.inputs.{name}": content for name, content in contents.items()}
    nodes["python"] = digest([code_fingerprint(), _installed()])
    connection.execute(
        "insert into state.fingerprints select unnest($1), null, unnest($2)",
        [list(nodes), list(nodes.values())],
    )
    _forget_lost_files(connection, workspace)


def content_fingerprint(connection: duckdb.DuckDBPyConnection, table: str) -> str:
    rows = connection.execute(f"select sum(hash(*columns(*))::hugeint) from {table}").fetchall()
    return digest([connection.execute(f"describe {table}").fetchall(), rows])


def input_fingerprint(name: str, loads: list[Load]) -> str:
    return digest([INPUTS[name].columns, [load for load in loads if name in load.rows]])


def _installed() -> list[str]:
    # A distribution's folder is named for its version, and its metadata is slow to read.
    return sorted(folder.name for folder in Path(sysconfig.get_path("purelib")).glob("*-info"))


def _forget_lost_files(connection: duckdb.DuckDBPyConnection, workspace: Workspace) -> None:
    """Two models leave files beside their tables, and must run again if those are lost."""
    forget = "delete from state.fingerprints where node = 'model.payoutlab.' || $1"
    if not workspace.data_docs.exists():
        connection.execute(forget, ["run_expectations"])
    if connection.execute("from duckdb_tables() where table_name = 'fit_folds'").fetchall():
        cache = FitCache(workspace.cache / "fits")
        fits = connection.execute("select fingerprint from main.fit_folds").fetchall()
        if not all(cache.holds(fingerprint) for (fingerprint,) in fits):
            connection.execute(forget, ["fit_folds"])
