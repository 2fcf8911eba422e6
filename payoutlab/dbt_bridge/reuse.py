"""Skip each node whose code and inputs are as they were. dbt has no hook for it, so it is wrapped.

A model's recipe covers its compiled code and its parents' contents, so a table that is rebuilt to
the same contents leaves its children alone. Compiling takes 30 ms a node, so where no code has
changed at all, a shortcut passes over a node, or a test of it, before that.
"""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any
from uuid import uuid4

import duckdb
from dbt.artifacts.schemas.results import RunStatus, TestStatus
from dbt.artifacts.schemas.run import RunResult
from dbt.flags import get_flags
from dbt.task.base import BaseRunner
from dbt.task.run import ModelRunner

from payoutlab.dbt_bridge.fingerprints import content_fingerprint
from payoutlab.dbt_bridge.memory import Memory
from payoutlab.workspace import Workspace
from payoutlab.workspace.files import digest, digest_of_tree
from payoutlab.workspace.project import DBT_ROOT, volatile_models

_compile_and_execute, _execute = BaseRunner.compile_and_execute, ModelRunner.execute


class Reuse:
    def __init__(
        self, connection: duckdb.DuckDBPyConnection, workspace: Workspace, memory: Memory
    ) -> None:
        self._connection, self._workspace, self._memory = connection, workspace, memory
        connection.execute("create table if not exists state.shortcuts (node text, key text)")
        self._shortcuts = dict(connection.execute("from state.shortcuts").fetchall())
        kept = connection.execute("select node, recipe, content from state.fingerprints").fetchall()
        self._recipes = {node: recipe for node, recipe, _ in kept}
        self._contents = {node: content for node, _, content in kept}
        tables = "select table_schema, table_name from information_schema.tables"
        self._built = set(connection.execute(tables).fetchall())
        self._volatile = volatile_models(workspace)

    def install(self) -> None:
        BaseRunner.compile_and_execute = lambda *arguments: self._unless_shortcut(*arguments)
        ModelRunner.execute = lambda *arguments: self._unless_current(*arguments)

    def _unless_current(self, runner: ModelRunner, node: Any, manifest: Any) -> RunResult:
        name, kind = node.unique_id, node.config.materialized
        recipe = None if self._is_volatile(node) else self._recipe(node, manifest)
        is_current = recipe and recipe == self._recipes.get(name) and self._is_built(node)
        if is_current and not getattr(get_flags(), "FULL_REFRESH", False):
            return _unchanged(node)
        # Forgotten first, so that a crash cannot leave the old fingerprint on new contents.
        if self._contents.pop(name, None):
            self._write("delete from state.fingerprints where node = $1", name)
        result = _execute(runner, node, manifest)
        if kind in ("table", "seed", "view"):
            recipe = content = recipe or uuid4().hex
            if kind != "view":
                with self._connection.cursor() as cursor:
                    content = content_fingerprint(cursor, node.relation_name)
            self._write("insert into state.fingerprints values ($1, $2, $3)", name, recipe, content)
            self._contents[name] = content
        return result

    def _unless_shortcut(self, runner: BaseRunner, manifest: Any, context: Any) -> RunResult | None:
        node, name = runner.node, runner.node.unique_id
        if not _may_be_passed_over(node) or self._is_volatile(node):
            return self._run(runner, manifest, context)
        key = self._shortcut(node, manifest)
        if key and key == self._shortcuts.get(name) and (_is_test(node) or self._is_built(node)):
            return _unchanged(node)
        result = self._run(runner, manifest, context)
        if result and result.status in (TestStatus.Pass, RunStatus.Success):
            if name in self._shortcuts:
                self._write("delete from state.shortcuts where node = $1", name)
            key = self._shortcut(node, manifest)
            self._write("insert into state.shortcuts values ($1, $2)", name, key)
        return result

    def _run(self, runner: BaseRunner, manifest: Any, context: Any) -> RunResult | None:
        with self._memory.room_for(runner.node):
            return _compile_and_execute(runner, manifest, context)

    def _recipe(self, node: Any, manifest: Any) -> str | None:
        code = [
            getattr(node, "compiled_code", None) or node.checksum.checksum,
            json.dumps(node.config.to_dict(), sort_keys=True, default=str),
            node.relation_name,
            [column.data_type for column in node.columns.values()],
            duckdb.__version__,
        ]
        python = ["python"] * (getattr(node, "language", None) == "python")
        return self._digest(code, {*_parents(node, manifest), *python})

    def _shortcut(self, node: Any, manifest: Any) -> str | None:
        """A model's own contents are included, as other commands set them."""
        parents = [] if node.resource_type == "unit_test" else _parents(node, manifest)
        own = [] if _is_test(node) else [node.unique_id]
        return self._digest(self._all_code, {*parents, *own, "python"})

    def _digest(self, code: object, names: set[str]) -> str | None:
        """None if a fingerprint is missing, as that of a user's incremental model is."""
        contents = [self._contents.get(name) for name in sorted(names)]
        return digest([code, contents]) if all(contents) else None

    def _is_built(self, node: Any) -> bool:
        return (node.schema, node.alias) in self._built

    def _is_volatile(self, node: Any) -> bool:
        is_users = node.package_name != "payoutlab"
        return node.config.meta.get("is_volatile") or (is_users and node.name in self._volatile)

    def _write(self, statement: str, *values: str | None) -> None:
        with self._connection.cursor() as cursor:
            cursor.execute(statement, values)

    @cached_property
    def _all_code(self) -> str:
        folders = [DBT_ROOT / "dbt_project", self._workspace.models]
        project = (DBT_ROOT / "dbt_project.yml").read_bytes()
        return digest([*map(digest_of_tree, folders), project, get_flags().VARS])


def _unchanged(node: Any) -> RunResult:
    status = TestStatus.Pass if _is_test(node) else RunStatus.Success
    return RunResult(status, [], "", 0, {}, "UNCHANGED", 0, node=node)


def _is_test(node: Any) -> bool:
    return node.resource_type in ("test", "unit_test")


def _may_be_passed_over(node: Any) -> bool:
    """A user's model may read anything, and other commands are asked to do their work."""
    flags = get_flags()
    is_plain_build = flags.WHICH == "build" and not (flags.FULL_REFRESH or flags.EMPTY)
    return (
        is_plain_build
        and not getattr(flags, "SAMPLE", None)
        and DBT_ROOT.samefile(flags.PROJECT_DIR)
        and node.package_name == "payoutlab"
        and not node.is_ephemeral_model
    )


def _parents(node: Any, manifest: Any) -> Iterator[str]:
    """A view shows whatever its parents hold now, so they count as read too."""
    for name in node.depends_on_nodes:
        parent = manifest.nodes.get(name)
        if not (parent and parent.is_ephemeral_model):
            yield name
        if parent and parent.config.materialized in ("view", "ephemeral"):
            yield from _parents(parent, manifest)
