"""Put the result tables in a new file, and swap it in with one rename."""

import json
import shutil
from pathlib import Path
from typing import TypedDict

import duckdb

from payoutlab.builds.stamp import MACRO, Stamp
from payoutlab.dbt_bridge.records import keep_issued_outlooks, keep_issued_picks
from payoutlab.warehouse.sql import identifier, literal
from payoutlab.workspace import Workspace
from payoutlab.workspace.files import digest, flush_to_disk

MACROS = Path(__file__).with_name("analyst_macros.sql")


class PublicTable(TypedDict):
    node: str
    name: str
    relation: str
    description: str
    columns: dict[str, str]


def publish(
    connection: duckdb.DuckDBPyConnection,
    workspace: Workspace,
    tables: list[PublicTable],
    stamp: Stamp,
) -> Path:
    drafts = workspace.cache / "publishing"
    shutil.rmtree(drafts, ignore_errors=True)
    drafts.mkdir()
    draft = drafts / workspace.warehouse.name
    contents = dict(connection.execute("select node, content from state.fingerprints").fetchall())
    # A user's incremental model has no fingerprint, and is always copied.
    keys = {
        table["name"]: (content := contents.get(table["node"])) and digest([table, content])
        for table in tables
    }
    try:
        held = _start_from_last(connection, workspace.warehouse, draft, contents["python"])
        current = {name for name, key in held.items() if key and key == keys.get(name)}
        # An old storage version, so that any DuckDB client opens the file.
        connection.execute(f"attach {literal(draft)} as draft (storage_version 'v1.0.0')")
        # The checkpoint frees the old tables' blocks for the new ones.
        drops = [f"drop table draft.{identifier(name)};" for name in held.keys() - current]
        connection.execute(f"begin; {''.join(drops)} commit; checkpoint draft; begin")
        for table in tables:
            if table["name"] not in current:
                _copy(connection, table)
        if not held:
            connection.execute(f"use draft; {MACROS.read_text()}; use build")
        connection.execute(
            f"create or replace macro draft.{MACRO}() as {literal(json.dumps(stamp))}"
        )
        connection.execute("commit; checkpoint draft; detach draft")
        flush_to_disk(draft)
        connection.execute(
            "create or replace table state.published as "
            "select $1 as edition, unnest($2) as name, unnest($3::text[]) as key",
            [_edition(draft, contents["python"]), list(keys), list(keys.values())],
        )
        # First, so that no warehouse ever shows an issue that is not on record.
        keep_issued_picks(connection, workspace)
        keep_issued_outlooks(connection, workspace)
        # A log left by an analyst's writes to the old file must not be replayed on the new one.
        workspace.warehouse.with_suffix(".duckdb.wal").unlink(missing_ok=True)
        return draft.replace(workspace.warehouse)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def _start_from_last(
    connection: duckdb.DuckDBPyConnection, warehouse: Path, draft: Path, code: str
) -> dict[str, str | None]:
    """Copy the warehouse if it is as this code left it, and return the keys of its tables."""
    connection.execute(
        "create table if not exists state.published (edition text, name text, key text)"
    )
    edition = _edition(warehouse, code)
    query = "select name, key from state.published where edition = $1"
    if held := dict(connection.execute(query, [edition]).fetchall()):
        shutil.copyfile(warehouse, draft)
        if _edition(warehouse, code) == edition:
            return held
        draft.unlink()
    return {}


def _edition(file: Path, code: str) -> str | None:
    """Any write to the file changes it, and a rename does not."""
    if not file.exists():
        return None
    status = file.stat()
    return f"{code} {status.st_ino} {status.st_size} {status.st_mtime_ns}"


def _copy(connection: duckdb.DuckDBPyConnection, table: PublicTable) -> None:
    name = identifier(table["name"])
    present = connection.sql(f"from {table['relation']}").columns
    statements = [
        f"create table draft.{name} as from {table['relation']}",
        f"comment on table draft.{name} is {literal(table['description'])}",
        *(
            f"comment on column draft.{name}.{identifier(column)} is {literal(description)}"
            for column, description in table["columns"].items()
            if column in present
        ),
    ]
    connection.execute(";".join(statements))
