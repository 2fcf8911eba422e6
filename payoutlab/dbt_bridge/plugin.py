"""The dbt-duckdb plugin that shows dbt the workspace's inputs and settings."""

import gc
import json
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError

from payoutlab.builds.stamp import take_stamp
from payoutlab.dbt_bridge.fingerprints import record_sources
from payoutlab.dbt_bridge.gathering import gather_inputs
from payoutlab.dbt_bridge.memory import Memory
from payoutlab.dbt_bridge.publishing import publish
from payoutlab.dbt_bridge.records import create_issued
from payoutlab.dbt_bridge.reuse import Reuse
from payoutlab.dbt_bridge.sources import create_workspace_tables
from payoutlab.inputs.damage import require_sound
from payoutlab.inputs.store import create_input_views, list_loads
from payoutlab.messages.errors import UserError
from payoutlab.warehouse.sql import connect, literal
from payoutlab.workspace import Workspace


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        with _as_dbt_errors():
            self._workspace = Workspace.current()
            _lock_until_exit(self._workspace)
        # At the default, a build spends a fifth of its time sweeping imported modules for cycles.
        gc.set_threshold(100_000)

    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        _discard_if_unreadable(Path(creds.path))

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        workspace = self._workspace
        spill = workspace.cache / "spill"
        shutil.rmtree(spill, ignore_errors=True)
        conn.execute(f"set temp_directory = {literal(spill)}")
        with _as_dbt_errors():
            loads = list_loads(workspace)
            require_sound(workspace, loads, reads_all=True)
            stamp = take_stamp(workspace, loads)
            memory = Memory(conn.cursor(), loads)
            conn.begin()
            conn.execute("drop schema if exists inputs cascade")
            create_input_views(conn, workspace, loads)
            gather_inputs(conn, workspace, loads)
            create_workspace_tables(conn, workspace, loads)
            create_issued(conn, workspace)
            record_sources(conn, workspace, loads)
            conn.commit()
        Reuse(conn.cursor(), workspace, memory).install()

        def publish_tables(tables: str) -> str:
            return str(publish(conn.cursor(), workspace, json.loads(tables), stamp))

        conn.create_function("publish_tables", publish_tables, side_effects=True)

    def configure_cursor(self, cursor: duckdb.DuckDBPyConnection) -> None:
        cursor.execute("set enable_progress_bar = false")


@cache
def _lock_until_exit(workspace: Workspace) -> ExitStack:
    """DuckDB would refuse a second process; with the lock, it waits its turn.

    Cached, because dbt makes the plugin anew after any error in opening the database.
    """
    held = ExitStack()
    held.enter_context(workspace.lock("build"))
    return held


@contextmanager
def _as_dbt_errors() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise DbtRuntimeError(str(error)) from None


def _discard_if_unreadable(database: Path) -> None:
    """It holds nothing that cannot be built again."""
    try:
        connect(database).close()
    except duckdb.Error as error:
        if "lock" in str(error).split():
            raise DbtRuntimeError(f"Close the program that has {database} open.") from None
        database.unlink(missing_ok=True)
        Path(f"{database}.wal").unlink(missing_ok=True)
