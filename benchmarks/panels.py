"""From ten million stored bars to a panel's price features and monthly returns, against pandas.

The statements' part of a panel is small beside this, and is left out on both sides.
"""

import os
import resource
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd

from benchmarks.measuring import compiled_models, run_payoutlab, timed
from payoutlab.dbt_bridge.memory import LEAST
from payoutlab.warehouse.sql import connect, limit_memory
from payoutlab.workspace import HOME_VARIABLE

SIZE = 1.53
MODELS = ["trading_days", "price_links", "daily_returns", "price_statistics", "monthly_returns"]
Tables = tuple[pd.DataFrame, pd.DataFrame]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run_payoutlab(folder / "home", "simulate", folder / "files", "--size", SIZE)
        run_payoutlab(folder / "home", "load", *folder.glob("files/cn_*"))
        with patch.dict(os.environ, {HOME_VARIABLE: str(folder / "home")}):
            queries = compiled_models(folder, *MODELS)
        with connect(folder / "scratch.duckdb") as database:
            decisions = database.sql("select decision_date from decision_days").df().decision_date
            [(bars,)] = database.sql("select count(*) from inputs.prices").fetchall()
        our_seconds, our_memory, ours = _alone(_sql, folder, queries)
        their_seconds, their_memory, theirs = _alone(_pandas, folder, decisions)
    for our_table, their_table in zip(ours, theirs, strict=True):
        gap = (our_table[their_table.columns] - their_table).abs().max(axis=None)
        print(f"{len(our_table)} rows differ by at most {gap:.1e}")
    print(
        f"{bars:,} bars: {our_seconds:.1f} s in {our_memory:.2f} GB against {their_seconds:.1f} s "
        f"in {their_memory:.2f} GB: {their_seconds / our_seconds:.1f} times faster, "
        f"in {our_memory / their_memory:.0%} of the memory"
    )


def _alone(job: Callable[..., Tables], *arguments: object) -> tuple[float, float, Tables]:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_measured, job, *arguments).result()


def _measured(job: Callable[..., Tables], *arguments: object) -> tuple[float, float, Tables]:
    seconds, tables = timed(lambda: job(*arguments))
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6, tables


def _sql(folder: Path, queries: list[str]) -> Tables:
    with connect(folder / "scratch.duckdb") as database:
        limit_memory(database, LEAST)
        for model, query in zip(MODELS, queries, strict=True):
            # Neither side writes to disk.
            for built in MODELS:
                query = query.replace(f'"scratch"."main"."{built}"', f"temp.{built}")
            database.execute(f"create temp table {model} as {query}")
        features = database.sql("from temp.price_statistics").df()
        features = features.set_index(["decision_date", "code"])
        # The pandas version leaves out delisting returns.
        months = database.sql("""
            from temp.monthly_returns
            anti join (select code, last_day(date) as month from delistings) using (code, month)
        """)
        return features, months.df().set_index(["code", "month"])


def _pandas(folder: Path, decisions: pd.Series) -> Tables:
    bars = pd.read_parquet(
        next(folder.glob("home/inputs/*/prices.*.parquet")),
        columns=["code", "date", "close", "adjusted_close", "volume"],
        filters=[("volume", ">", 0)],
        read_dictionary=["code"],
        to_pandas_kwargs={"date_as_object": False},
    )
    bars = bars.sort_values(["code", "date"]).drop_duplicates(["code", "date"], keep="last")
    before = bars.groupby("code")[["date", "adjusted_close", "volume"]].shift()
    growth = bars.adjusted_close / before.adjusted_close
    largest = np.where((bars.date - before.date).dt.days > 14, 3, 1.9)
    is_collapse = (growth < 1 / largest) & ~(bars.volume / before.volume * growth >= 2)
    bars["growth"] = growth.mask((growth > largest) | is_collapse)

    month = bars.date + pd.offsets.MonthEnd(0)
    by_month = bars.growth.groupby([bars.code, month.rename("month")])
    months = (by_month.prod(skipna=False) - 1).dropna().to_frame("total_return")

    days = np.sort(bars.date.unique())
    day_number, features = np.searchsorted(days, bars.date), {}
    for decision_date in decisions:
        days_back = np.searchsorted(days, decision_date, "right") - 1 - day_number
        is_recent = (days_back >= 0) & (days_back < 240)
        features[decision_date] = _price_features(bars[is_recent], days_back[is_recent])
    return pd.concat(features, names=["decision_date"]), months


def _price_features(bars: pd.DataFrame, days_back: np.ndarray) -> pd.DataFrame:
    bars = bars.assign(move=bars.growth - 1, value=bars.close * bars.volume)
    bars = bars.assign(
        is_up=(bars.move > 1e-9).where(bars.move.notna()).astype("float64"),
        impact=bars.move.abs() / bars.value,
    )
    firms = bars.groupby("code")
    features = {
        "price": firms.close.last(),
        "traded_share": firms.size() / 240,
        "up_day_share": firms.is_up.mean(),
        "illiquidity": firms.impact.mean(),
    }
    for span in (20, 60, 120, 240):
        firms = bars[days_back < span].groupby("code")
        features[f"return_{span}d"] = firms.growth.prod(min_count=1) - 1
        features[f"volatility_{span}d"] = firms.move.std()
        features[f"traded_value_{span}d"] = firms.value.mean()
        if span == 60:
            features |= {"best_day_60d": firms.move.max(), "worst_day_60d": firms.move.min()}
    return pd.DataFrame(features)
