"""The dbt-duckdb plugin that shows dbt the workspace's inputs and settings."""

import json
import shutil
from contextlib import ExitStack
from dataclasses import asdict
from importlib.metadata import version
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError

from payoutlab.database import literal
from payoutlab.dbt_bridge.publishing import publish
from payoutlab.errors import UserError
from payoutlab.inputs.store import Load, create_input_views, list_loads
from payoutlab.settings import Settings, read_settings
from payoutlab.workspace import Workspace

SQL_TYPES = {str: "varchar", float: "double", int: "double"}


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self._held_until_exit = ExitStack()

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        try:
            workspace = Workspace.current()
            self._held_until_exit.enter_context(workspace.lock("build"))
            settings, loads = read_settings(workspace), list_loads(workspace)
        except UserError as error:
            raise DbtRuntimeError(str(error)) from None
        spill = workspace.cache / "spill"
        shutil.rmtree(spill, ignore_errors=True)
        conn.execute(f"set temp_directory = {literal(spill)}")
        create_input_views(conn, workspace, loads)
        _create_settings(conn, settings)
        _create_loads(conn, loads)

        def publish_tables(tables: str) -> str:
            return str(publish(conn.cursor(), workspace, json.loads(tables)))

        conn.create_function("publish_tables", publish_tables, side_effects=True)

    def configure_cursor(self, cursor: duckdb.DuckDBPyConnection) -> None:
        cursor.execute("set enable_progress_bar = false")


def _create_settings(conn: duckdb.DuckDBPyConnection, settings: Settings) -> None:
    values = settings.by_key() | {"as_json": settings.model_dump_json()}
    values["payoutlab_version"] = version("payoutlab")
    columns = ", ".join(
        f"?::{SQL_TYPES.get(type(value), 'date')} as {key.replace('.', '_')}"
        for key, value in values.items()
    )
    conn.execute(f"create or replace table inputs.settings as select {columns}", [*values.values()])


def _create_loads(conn: duckdb.DuckDBPyConnection, loads: list[Load]) -> None:
    shape = {
        "load_id": "integer",
        "file": "varchar",
        "sha256": "varchar",
        "layout": "varchar",
        "loaded_at": "timestamp",
        "is_simulated": "boolean",
        "rows": "map(varchar, bigint)",
        "quarantined_rows": "bigint",
    }
    conn.execute(
        "create or replace table inputs.loads as "
        f"select unnest(from_json(?, {literal(json.dumps([shape]))}), max_depth := 2)",
        [json.dumps([asdict(load) for load in loads])],
    )
