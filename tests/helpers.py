"""A workspace that tests drive as a user would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from payoutlab.database import connect
from payoutlab.inputs.store import create_input_views, list_loads
from payoutlab.loading import load_paths
from payoutlab.warehouse import open_warehouse
from payoutlab.workspace import Workspace

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
BIN = Path(sys.executable).parent
needs_shared = pytest.mark.skipif(not SHARED.exists(), reason="../shared is absent")


class Home:
    def __init__(self, path):
        self.path = Path(path)
        self.workspace = Workspace.at(path)
        self.environment = os.environ | {"PAYOUTLAB_HOME": str(path)}

    def run(self, *arguments, succeeds=True):
        done = subprocess.run(
            [BIN / "payoutlab", *map(str, arguments)],
            env=self.environment,
            cwd=self.path.parent,
            capture_output=True,
            text=True,
        )
        output = done.stdout + done.stderr
        assert (done.returncode == 0) == succeeds, output
        assert "Traceback" not in output, output
        return output

    def dbt(self, *arguments, project=ROOT):
        work = self.path.parent / f"{self.path.name}-dbt"
        return subprocess.run(
            [BIN / "dbt", *arguments, "--target-path", work, "--log-path", work],
            env=self.environment,
            cwd=project,
            capture_output=True,
            text=True,
        )

    def load(self, *paths):
        outcomes = list(load_paths(self.workspace, map(Path, paths)))
        assert not [outcome for outcome in outcomes if outcome.is_refused], outcomes
        return outcomes

    def load_text(self, text, name="file.csv", encoding="utf-8"):
        path = self.path.parent / name
        path.write_bytes(text.encode(encoding))
        [outcome] = load_paths(self.workspace, [path])
        return outcome

    def input(self, name, columns="* exclude (load_id, source_row)"):
        with connect() as connection:
            create_input_views(connection, self.workspace, list_loads(self.workspace))
            return connection.execute(
                f"select {columns} from inputs.{name} order by all"
            ).fetchall()

    def frame(self, query):
        with open_warehouse(self.path) as warehouse:
            return warehouse.execute(query).df()

    def value(self, query):
        return self.frame(query).iloc[0, 0]

    def copy(self, path, *, without_inputs=False):
        skipped = ["dbt"] + (["inputs", "warehouse.duckdb"] if without_inputs else [])
        shutil.copytree(self.path, path, ignore=shutil.ignore_patterns(*skipped))
        return Home(path)


def assert_same(first, second, query):
    expected = first.frame(query)
    assert len(expected) > 0
    pd.testing.assert_frame_equal(second.frame(query), expected, check_exact=True)
