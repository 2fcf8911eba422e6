"""Run `dbt build` for a workspace, and say in plain words why it failed if it does."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from payoutlab.builds.request import Run, build_fingerprint
from payoutlab.inputs.damage import require_sound
from payoutlab.inputs.store import list_loads
from payoutlab.messages.errors import UserError
from payoutlab.portfolios.definitions import portfolio_rows
from payoutlab.studies.definitions import read_studies
from payoutlab.warehouse import fetch, open_warehouse
from payoutlab.workspace import HOME_VARIABLE, Workspace
from payoutlab.workspace.files import digest_of_tree
from payoutlab.workspace.project import DBT_ROOT, volatile_models
from payoutlab.workspace.settings import read_settings

NO_DATA = (
    "No data is loaded. Run `payoutlab load PATH` on your own files, "
    "or `payoutlab demo` for simulated markets."
)
START_DBT = (
    # The command answers Ctrl-C by ending dbt. Left to hear it, each worker prints a traceback.
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    # Sweeping dbt's modules for cycles, as they load and again at exit, takes seconds.
    "import atexit, gc; gc.set_threshold(100_000); atexit.register(gc.freeze); "
    "from dbt.cli.main import cli; cli()"
)


@dataclass(frozen=True)
class Step:
    """A dbt node that has finished."""

    name: str
    status: str
    number: int
    total: int
    seconds: float


def build(
    workspace: Workspace,
    on_step: Callable[[Step], object],
    run: Run | None = None,
    *,
    full_refresh: bool = False,
) -> bool:
    """Return whether anything had to be built."""
    settings, loads, run = read_settings(workspace), list_loads(workspace), run or Run()
    if not loads:
        raise UserError(NO_DATA)
    require_sound(workspace, loads)
    # A mistake in a study or a portfolio is told at once, and plainly.
    portfolio_rows(settings, read_studies(workspace))
    must_run = full_refresh or volatile_models(workspace)
    if not must_run and _is_published(
        workspace, build_fingerprint(workspace, loads, settings, run)
    ):
        return False
    problems, is_published = [], False
    # Two builds must not share dbt's working files either.
    with workspace.lock("dbt"):
        for info, data in _dbt_events(workspace, run, full_refresh):
            if info["name"] in ("LogModelResult", "LogSeedResult", "LogTestResult"):
                node = data["node_info"]
                total = data.get("total") or data["num_models"]
                on_step(
                    Step(
                        node["node_name"],
                        node["node_status"],
                        data["index"],
                        total,
                        data.get("execution_time", 0),
                    )
                )
            elif info["name"] in ("RunResultError", "MainEncounteredError", "JinjaLogWarning"):
                # A failed test's own message only counts rows, so its name is added.
                node = data.get("node_info", {})
                name = f"{node['node_name']}: " if node.get("resource_type") == "test" else ""
                problems.append(name + info["msg"].strip())
            is_published |= info["msg"].startswith("Published ")
    if not is_published:
        causes = "\n".join(dict.fromkeys(problems)) or "dbt stopped before it finished."
        raise UserError(
            f"The build failed, and the published warehouse is as it was.\n{causes}\n"
            f"dbt's log is in {workspace.cache / 'dbt'}."
        )
    return True


def _is_published(workspace: Workspace, fingerprint: str) -> bool:
    try:
        with open_warehouse(workspace.root) as warehouse:
            return fetch(warehouse, "select build_fingerprint from warehouse_info").values == [
                (fingerprint,)
            ]
    except UserError:
        return False


def dbt_process(
    workspace: Workspace, arguments: Sequence[str], run: Run | None = None, **options: Any
) -> subprocess.Popen[bytes]:
    """Start dbt on this workspace, wherever the project is installed."""
    work = workspace.cache / "dbt"
    _forget_parse_of_other_code(work)
    variables = {
        HOME_VARIABLE: workspace.root,
        "DBT_PROJECT_DIR": DBT_ROOT,
        "DBT_PROFILES_DIR": DBT_ROOT,
        "DBT_TARGET": "workspace",
        "DBT_TARGET_PATH": work,
        "DBT_LOG_PATH": work,
        "PYTHONUTF8": 1,
    } | (run or Run()).as_environment()
    return subprocess.Popen(
        [sys.executable, "-P", "-c", START_DBT, *arguments],
        env=os.environ | {name: str(value) for name, value in variables.items()},
        cwd=workspace.root,
        **options,
    )


def _forget_parse_of_other_code(work: Path) -> None:
    """After an upgrade, dbt's partial parse can take a description that moved for a second one."""
    marker = work / f"{digest_of_tree(DBT_ROOT / 'dbt_project')}.parsed"
    if not marker.exists():
        work.mkdir(parents=True, exist_ok=True)
        for stale in [work / "partial_parse.msgpack", *work.glob("*.parsed")]:
            stale.unlink(missing_ok=True)
        marker.touch()


def _dbt_events(
    workspace: Workspace, run: Run, full_refresh: bool
) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    arguments = [
        *("build", "--log-level-file", "info", "--log-format-file", "text"),
        *("--log-format", "json", "--no-use-colors", "--no-write-json"),
        # Unit tests check the SQL on made-up rows; they say nothing about this workspace.
        *("--exclude-resource-type", "unit_test"),
        *["--full-refresh"] * full_refresh,
    ]
    with dbt_process(workspace, arguments, run, stdout=subprocess.PIPE) as process:
        assert process.stdout
        for line in process.stdout:
            if line.startswith(b'{"data"'):
                event = json.loads(line)
                yield event["info"], event["data"]
