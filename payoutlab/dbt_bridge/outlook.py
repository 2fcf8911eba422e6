"""Run the outlook's fits for dbt, reusing those whose data has not changed."""

from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import version
from itertools import chain, islice, zip_longest
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from dbt.flags import get_flags
from joblib import Parallel, delayed

from payoutlab.dbt_bridge.fit_cache import FitCache
from payoutlab.dbt_bridge.workers import workers
from payoutlab.messages import progress
from payoutlab.python_models import outlook
from payoutlab.python_models.effort import EFFORTS, Effort
from payoutlab.python_models.fit import Fit
from payoutlab.python_models.outlook import walk
from payoutlab.python_models.outlook.distribution import KNOTS
from payoutlab.python_models.outlook.history import History
from payoutlab.warehouse.sql import literal
from payoutlab.workspace import Workspace
from payoutlab.workspace.files import digest_of_tree

LIBRARIES = ["numpy", "scikit-learn", "lightgbm"]
BATCH_ROWS = 50_000
FIGURES = ["expected", "low", "high", "p_rise", "p_cut", "p_beat", "season_shift"]
FORECASTS = pa.schema(
    dict.fromkeys(["market", "code"], pa.string())
    | dict.fromkeys(["decision_date", "fit_date"], pa.date32())
    | dict.fromkeys(FIGURES, pa.float64())
    | {"effects": pa.list_(pa.struct({"topic": pa.string(), "effect": pa.float64()}))}
)


def forecast_dividends(
    *, settings: pd.DataFrame, features: duckdb.DuckDBPyRelation, outcomes: duckdb.DuckDBPyRelation
) -> pa.Table:
    cache = FitCache(Workspace.current().cache / "outlook_fits")
    if get_flags().FULL_REFRESH:
        cache.clear()
    effort, in_use = EFFORTS[settings.effort.item()], set[str]()

    def forecast(market: str) -> pa.Table:
        of_market = f"market = {literal(market)}"
        history = read_history(features.filter(of_market), outcomes.filter(of_market))
        fits = _fit_missing(history, effort, cache)
        if not fits:
            return FORECASTS.empty_table()
        in_use.update(*fits.values())
        model = pq.read_table(cache.table(fits[max(fits)][0], "model"))
        effects = walk.latest_effects(history, model)
        # The features are most of the memory, and the forecasts have no use for them.
        history = replace(history, features=np.empty(0))
        figures = _forecasts(history, fits, effects, cache).assign(market=market)
        return pa.Table.from_pandas(figures[FORECASTS.names], preserve_index=False).cast(FORECASTS)

    with workers(settings.dask_scheduler.item()):
        markets = features.unique("market").order("market").fetchall()
        tables = [forecast(market) for (market,) in markets]
    progress.clear()
    cache.prune(in_use)
    return pa.concat_tables([FORECASTS.empty_table(), *tables])


def read_history(features: duckdb.DuckDBPyRelation, outcomes: duckdb.DuckDBPyRelation) -> History:
    names = [name for name in features.columns if "__" in name]
    [(size,)] = features.count("*").fetchall()
    matrix, batches, start = np.empty((size, len(names)), "float32"), [], 0
    # In batches, so that the features are never held twice.
    for batch in features.to_arrow_reader(BATCH_ROWS):
        columns = [batch[name].to_numpy(zero_copy_only=False) for name in names]
        matrix[start : start + len(batch)] = np.array(columns, "float32").T
        batches.append(batch.drop_columns(names))
        start += len(batch)
    rows = pa.Table.from_batches(batches).to_pandas(date_as_object=False)
    order = rows.sort_values(["decision_date", "code"]).index.to_numpy()
    for block in np.array_split(matrix, 8, axis=1):
        block[:] = block[order]
    versions = outcomes.filter("is_full_year and base_dps is not null").select(
        "code, fiscal_year_end, known_on, replaced_on, base_dps"
    )
    return History(
        rows.take(order).reset_index(drop=True),
        matrix,
        names,
        versions.to_arrow_table().to_pandas(date_as_object=False),
    )


def _fit_missing(
    history: History, effort: Effort, cache: FitCache
) -> dict[pd.Timestamp, tuple[str, str]]:
    """Return the fingerprints of each fit's model and scores, once the cache holds them."""
    code = digest_of_tree(Path(outlook.__file__).parent)
    recipe = repr([code, effort, history.feature_names, *map(version, LIBRARIES)])
    dates, fits, missing = history.fit_dates(), {}, []

    def calls() -> Iterator[tuple]:
        # The latest fits are the largest, so they start first.
        for day, next_day in reversed(list(zip_longest(dates, dates[1:]))):
            period = walk.period(history, day, next_day)
            model, scores = fits[day] = period.fingerprints(recipe)
            kept = pq.read_table(cache.table(model, "model")) if cache.holds(model) else None
            if kept is None or not cache.holds(scores):
                missing.append(day)
                yield delayed(walk.fit_and_score)(period, kept, effort)

    waiting = calls()
    first = list(islice(waiting, 2))
    # Starting workers takes longer than scoring one period.
    run = Parallel(1 if len(first) < 2 else None, return_as="generator", batch_size=1)
    for at, (model, log_odds) in enumerate(run(chain(first, waiting))):
        day = missing[at]
        progress.show(f"Fitted the outlook of {day:%Y-%m-%d}")
        cache.keep(fits[day][0], Fit({"model": model}))
        cache.keep(fits[day][1], Fit({"scores": pa.table({"log_odds": log_odds.ravel()})}))
    return dict(sorted(fits.items()))


def _forecasts(
    history: History, fits: dict[pd.Timestamp, tuple[str, str]], effects: list, cache: FitCache
) -> pd.DataFrame:
    log_odds = [
        cache.read(scores)["scores"].log_odds.to_numpy().reshape(-1, KNOTS)
        for _, scores in fits.values()
    ]
    figures = walk.forecasts(history, np.vstack(log_odds))
    return figures.assign(
        fit_date=pd.DatetimeIndex(list(fits)).repeat([len(each) for each in log_odds]),
        effects=[None] * (len(figures) - len(effects)) + effects,
    )
