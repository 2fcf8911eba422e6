"""DuckDB connections that never download anything, and quoting for names and paths."""

import glob
import json
from pathlib import Path

import duckdb


def connect(path: Path | None = None, *, read_only: bool = False) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(
        path or ":memory:", read_only=read_only, config={"autoinstall_known_extensions": False}
    )
    connection.execute("set enable_progress_bar = false")
    return connection


def limit_memory(connection: duckdb.DuckDBPyConnection, per_thread: int) -> int:
    """Use as many cores as half of DuckDB's own limit can feed, and return the new limit in bytes.

    Each thread holds blocks that cannot spill, so a fixed limit fails on a machine of many cores.
    """
    [(cores, available)] = connection.execute(
        "select current_setting('threads'), parse_formatted_bytes(current_setting('memory_limit'))"
    ).fetchall()
    shares = max(min(cores, available // 2 // per_thread), 2)
    limit = shares * per_thread
    connection.execute(f"set threads = {min(cores, shares)}; set memory_limit = '{limit}B'")
    return limit


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def file_literal(path: Path) -> str:
    """A path for DuckDB's readers, which would take `[`, `*` and `?` as patterns."""
    return literal(glob.escape(str(path)))


def create_from_json(
    connection: duckdb.DuckDBPyConnection, table: str, columns: dict[str, str], rows: list[dict]
) -> None:
    connection.execute(
        f"create or replace table {table} as "
        f"select unnest(from_json(?, {literal(json.dumps([columns]))}), max_depth := 2)",
        [json.dumps(rows, default=str)],
    )
