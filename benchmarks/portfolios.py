"""Sorts, returns and turnover, against Alphalens on the same signals and stock returns.

Alphalens gets the single sorts, equally weighted. Our SQL is timed on those, for which it also
keeps a ledger with late exits, and on every portfolio of a build.
"""

import io
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

import pandas as pd
from alphalens import performance, utils

from benchmarks.measuring import compiled_models, timed
from payoutlab.warehouse.sql import connect

MODELS = [
    *("portfolio_selections", "book_members", "leg_weights", "leg_periods", "positions"),
    *("portfolio_periods", "portfolio_turnover"),
]
PORTFOLIO = ["study", "model", "strategy"]
SINGLE_SORTS_ONLY = """
    delete from portfolios
    where strategy not in ('probability', 'yield') or weighting = 'buy_and_hold' or leg = 'spread';
    create table single_sorts as from selections semi join portfolios using (study, strategy);
    create or replace view selections as from single_sorts
"""
SIGNALS = """
    with sorts as (
        select distinct study, model, strategy, decision_date from portfolio_selections
        where strategy in ('probability', 'yield')
    )
    select
        study, model, strategy, decision_date, code, coalesce(probability, sort_yield) as signal,
        (study, model, strategy, decision_date, code)
            not in (select (study, model, strategy, decision_date, code) from book_members)
            as is_unfilled
    from sorts
    join study_panel using (study, decision_date)
    left join predictions using (study, model, decision_date, code)
    where if(strategy = 'yield', sort_yield, probability) is not null
"""
RETURNS = """
    select study, decision_date, code, held_from as period, total_return
    from (select *, calendar as study from holding_returns) where side = 1 and not is_late
"""
OURS = """
    select study, model, strategy, leg, held_from as period, gain / capital as total_return
    from portfolio_periods join portfolios using (portfolio) where weighting = 'equal_monthly'
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        queries = compiled_models(Path(folder), *MODELS)
        with connect(Path(folder, "scratch.duckdb")) as database:
            script = ";".join(
                f"create or replace table {model} as {sql}"
                for model, sql in zip(MODELS, queries, strict=True)
            )
            our_seconds = {}
            for job, cut in {"every portfolio": "", "the same sorts": SINGLE_SORTS_ONLY}.items():
                database.execute(cut)
                our_seconds[job] = min(timed(lambda: database.execute(script))[0] for _ in range(3))
            signals, returns = database.sql(SIGNALS).df(), database.sql(RETURNS).df()
            ours = database.sql(OURS).df()

    def peer() -> pd.DataFrame:
        return pd.concat(
            _alphalens(rows, returns[returns.study == study]).assign(
                study=study, model=model, strategy=strategy
            )
            for (study, model, strategy), rows in signals.groupby(PORTFOLIO)
        )

    their_seconds, theirs = min((timed(peer) for _ in range(3)), key=lambda run: run[0])
    both = theirs.merge(ours, "left", on=[*PORTFOLIO, "leg", "period"])
    gap = (both.mean_return - both.total_return).abs()
    print(f"{len(both)} returns of {len(signals)} signals differ by a median of {gap.median():.1e}")
    for job, seconds in our_seconds.items():
        print(f"{job}: {seconds:.2f} s against {their_seconds:.2f}, {their_seconds / seconds:.1f}")


def _alphalens(signals: pd.DataFrame, returns: pd.DataFrame) -> pd.DataFrame:
    monthly = returns.pivot(index="period", columns="code", values="total_return").fillna(0)
    # Alphalens infers a trading calendar, so each period stands as one day.
    days = pd.date_range("2000-01-01", periods=len(monthly) + 1)
    prices = (1 + monthly).cumprod().set_axis(days[1:]).reindex(days, fill_value=1.0)
    day_of = pd.Series(days[:-1], monthly.index)

    by_year = signals.groupby("decision_date").signal
    ranked = signals.assign(rank=(by_year.rank() - 0.5) / by_year.transform("size") + 1e-12)
    held = ranked[~ranked.is_unfilled].merge(returns[["decision_date", "period"]].drop_duplicates())
    factor = (
        held.assign(day=held.period.map(day_of)).set_index(["day", "code"])["rank"].sort_index()
    )
    with redirect_stdout(io.StringIO()):
        data = utils.get_clean_factor_and_forward_returns(
            factor,
            prices,
            quantiles=None,
            bins=[0, 1 / 3, 2 / 3, 1],
            periods=[1],
            filter_zscore=None,
        )
    means, _ = performance.mean_return_by_quantile(data, by_date=True, demeaned=False)
    for tercile in (1, 2, 3):
        performance.quantile_turnover(data.factor_quantile, tercile)
    terciles, dates = (means.index.get_level_values(level) for level in (0, 1))
    return pd.DataFrame(
        {
            "leg": terciles.map({1: "bottom", 2: "middle", 3: "top"}),
            "period": dates.map(pd.Series(day_of.index, day_of)),
            "mean_return": means.iloc[:, 0].to_numpy(),
        }
    )
