"""Run the walk-forward engine for dbt, and read the tables that the fits left."""

from importlib.metadata import version
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow as pa
from dbt.flags import get_flags

from payoutlab import python_models
from payoutlab.dbt_bridge.fit_cache import FitCache
from payoutlab.dbt_bridge.workers import workers
from payoutlab.messages import progress
from payoutlab.python_models.catalogue import MODELS_BY_LEARNER
from payoutlab.python_models.effort import EFFORTS
from payoutlab.python_models.tables import SCHEMAS
from payoutlab.python_models.walk_forward import fit_missing, plan
from payoutlab.warehouse.panels import read_study
from payoutlab.warehouse.sql import file_literal
from payoutlab.workspace import Workspace
from payoutlab.workspace.files import digest_of_tree

LIBRARIES = ["numpy", "scipy", "pandas", "scikit-learn", "lightgbm", "optuna", "imbalanced-learn"]
FOLDS = pa.schema(
    dict.fromkeys(["study", "learner", "fingerprint", "fitted_at", "skip_reason"], pa.string())
    | {"year": pa.int32(), "fit_date": pa.date32(), "seconds": pa.float64()}
)


def fit_folds(
    *,
    settings: pd.DataFrame,
    studies: pd.DataFrame,
    panel: duckdb.DuckDBPyRelation,
    indicators: duckdb.DuckDBPyRelation,
    catalogue: duckdb.DuckDBPyRelation,
) -> pa.Table:
    effort, code_version = EFFORTS[settings.effort.item()], _code_version()
    panels, tasks, cache, fitted = {}, [], _cache(), 0
    if get_flags().FULL_REFRESH:
        cache.clear()
    with workers(settings.dask_scheduler.item()):
        for row in studies.itertuples():
            panels[row.study] = read_study(row.study, panel, catalogue, indicators)
            signal = [name for name, its in MODELS_BY_LEARNER.items() if row.signal_model in its]
            learners = list(dict.fromkeys([*row.learners, *signal]))
            tasks += plan(panels[row.study], learners, effort, code_version)
        for task, total in fit_missing(tasks, panels, effort, cache):
            fitted += 1
            progress.show(f"Fitted {fitted} of {total}: {task.study} {task.learner} {task.year}")
    progress.clear()
    cache.prune({task.fingerprint for task in tasks})
    return pa.Table.from_pylist(
        [vars(task) | cache.record(task.fingerprint) for task in tasks],
        FOLDS,
    )


def _code_version() -> str:
    import xgboost  # Its distribution's name differs by platform.

    libraries = [xgboost.__version__, *map(version, LIBRARIES)]
    root = Path(python_models.__file__).parent
    return f"{digest_of_tree(root, ignoring=('outlook', 'statistics'))} {libraries}"


def read_fitted(
    session: duckdb.DuckDBPyConnection, fits: duckdb.DuckDBPyRelation, name: str
) -> duckdb.DuckDBPyRelation:
    """The rows that these fits left in the table `name`."""
    cache = _cache()
    paths = [cache.table(each, name) for (each,) in fits.select("fingerprint").fetchall()]
    if files := ", ".join(file_literal(path) for path in paths if path.exists()):
        return session.sql(f"from read_parquet([{files}], hive_partitioning = false)")
    return session.from_arrow(SCHEMAS[name].empty_table())


def _cache() -> FitCache:
    return FitCache(Workspace.current().cache / "fits")
