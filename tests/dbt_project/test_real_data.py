"""Real data and the J-Quants cases, which live outside the repository."""

import numpy as np
import pandas as pd
import pytest

from payoutlab.readers import jquants
from tests.dbt_project.test_share_bases import run_models
from tests.helpers import SHARED, Home, assert_same, needs_shared

pytestmark = needs_shared
CASES = SHARED / "cases" / "jquants"


def assert_counts(home, study, years, firms, events, tolerance):
    counts = home.frame(f"from sample_counts where study = '{study}'").set_index("year").loc[years]
    assert counts.labelled_firms.tolist() == pytest.approx(firms, rel=tolerance)
    assert counts.events.tolist() == pytest.approx(events, rel=tolerance)


def mean_auc(home, study, first_year):
    return home.value(
        "select avg(auc) from model_metrics "
        f"where study = '{study}' and model = 'ensemble' and year >= {first_year}"
    )


@pytest.mark.slow
def test_jquants_cases(home):
    folders = [CASES, CASES.with_name("jquants_forecasts")]
    home.load(*(folder / "files" for folder in folders))
    assert "too few to train on" in home.run("build")
    expected = pd.concat(
        pd.read_csv(each / "expected.csv", dtype={"code": str}) for each in folders
    )
    found = expected.merge(
        home.frame("from jp_panel"), "left", ["year", "code"], suffixes=("", "_found")
    )
    assert found.decision_date.notna().tolist() == expected.in_panel.tolist()
    found = found[found.in_panel]
    direction = np.sign(found.forecast_yield_delta).map({1: "up", 0: "flat", -1: "down"})
    assert direction.fillna("none").tolist() == found.forecast_direction.tolist()
    assert found.label_found.fillna(-1).tolist() == found.label.fillna(-1).tolist()

    # 9006 pays 60 yen per old share on the day that it splits four for one.
    bars = pd.read_csv(CASES / "files" / "equities_bars_daily.csv.gz", dtype={"Code": str})
    close = bars[bars.Code == "90060"].set_index("Date").C
    on_ex_date = (4 * close["2022-09-29"] + 60) / close["2022-08-31"]
    september = home.value(
        "select total_return from monthly_returns where code = '9006' and month = '2022-09-30'"
    )
    assert september == pytest.approx(on_ex_date * close["2022-09-30"] / close["2022-09-29"] - 1)


def test_v1_column_names_give_the_same_inputs(home, tmp_path):
    v1_names = {v2: v1 for layout in jquants.LAYOUTS for v1, v2 in layout.aliases.items()}
    old = Home(tmp_path / "old")
    for file in (CASES / "files").iterdir():
        names = v1_names | {"code": "LocalCode" if "summary" in file.name else "Code"}
        table = pd.read_csv(file, dtype=str)
        table.columns = [names.get(name.lower(), name) for name in table]
        table.to_csv(tmp_path / file.name, index=False)
        home.load(file)
        old.load(tmp_path / file.name)
    for name in ("listings", "prices", "splits", "statements", "dividends", "earnings_forecasts"):
        assert old.input(name) == home.input(name) != []


@pytest.mark.slow
def test_tokyo(home):
    home.load(SHARED / "data" / "jp")
    home.run("set", "jp.decision_day", "06-30")
    home.run("set", "effort", "quick")
    home.run("build")
    firms, events = [748, 782, 750, 810, 728, 734], [445, 350, 289, 544, 469, 529]
    assert_counts(home, "jp_dividend_increase", range(2018, 2024), firms, events, 0.01)
    # Their prices are restated for later splits, and their filings are not.
    mixed = home.frame(
        "from jp_panel where code in ('7949', '9107') and year between 2017 and 2023"
    )
    assert not (mixed.sort_yield > 0.05).any()
    assert mixed.earnings_yield.isna().all()
    assert 0.73 <= mean_auc(home, "jp_dividend_increase", 2018) < 0.82
    assert home.value("select max(abs(total_return)) from portfolio_returns") < 0.25
    assert (
        home.value(
            "select count(*) from monthly_returns where code = '8919' and month < '2017-04-01'"
        )
        == 0
    )
    assert (
        home.value("select max(total_return) from monthly_returns where code in ('9204', '7564')")
        < 1
    )
    correlations = (
        home.frame("""
        select source, corr(mkt, benchmark_return) as r
        from factor_returns join benchmark_returns using (month) group by source
    """)
        .set_index("source")
        .r
    )
    assert correlations["own"] > 0.9
    assert correlations["french"] > 0.97


def test_a_slice_of_china(home, tmp_path):
    """A tenth of the firms, to 2013, with the outlook's parents and the panel only."""
    data, is_chosen = SHARED / "data" / "cn", lambda codes: codes.str.contains(r"\d{5}1")
    for name in ("baostock_daily_2007_2013", "eastmoney_balance_sheet", "eastmoney_income"):
        table = pd.read_parquet(data / f"{name}.parquet")
        codes = table["code" if "daily" in name else "SECURITY_CODE"]
        table[is_chosen(codes)].to_parquet(tmp_path / f"{name}.parquet")
    home.load(*tmp_path.glob("*.parquet"), *data.glob("*.csv"))
    home.workspace.settings_file.write_text('effort = "quick"\nas_of = 2013-12-31')
    ask = run_models(home, "outlook_metrics", "cn_panel")
    assert 0.1 < ask("select year, avg(label) from cn_panel group by year")[2011] < 0.25
    aucs = ask("select year, auc_rise from outlook_metrics where months_to_go = 2")
    assert 0.7 < (aucs[2011] + aucs[2012]) / 2 < 0.87
    # Gree paid ten yuan on ten shares for 2012.
    paid = ask("""
        select code, realised_dps from dividend_outlook where decision_date = '2012-10-31'
    """)
    assert paid["000651"] == 1


@pytest.mark.slow
def test_china_and_its_restated_columns(home, tmp_path):
    home.load(SHARED / "data" / "cn")
    home.run("set", "effort", "quick")
    home.run("build")
    firms = [1927, 2141, 2184, 2287, 2495, 2647, 3097, 3226, 3237]
    events = [340, 274, 289, 400, 410, 263, 269, 158, 107]
    assert_counts(home, "cn_stock_dividend", range(2011, 2020), firms, events, 0.01)
    assert 0.855 <= mean_auc(home, "cn_stock_dividend", 2011) < 0.90

    # Its par value is a tenth of a yuan.
    assert home.value(
        "select market_value / price from cn_panel where code = '601899' and year = 2019"
    ) == pytest.approx(2.3e10, rel=0.01)

    random, scrambled = np.random.default_rng(0), tmp_path / "scrambled"
    scrambled.mkdir()
    for file in (SHARED / "data" / "cn").iterdir():
        if "daily" not in file.name and "income" not in file.name:
            (scrambled / file.name).write_bytes(file.read_bytes())
            continue
        table = pd.read_parquet(file)
        if "daily" in file.name:
            scale = 0.3 + table.code.str[-3:].astype(int) / 77
            table["close"] = table.close.astype(float) * scale
        else:
            table["BASIC_EPS"] = table["DILUTED_EPS"] = random.normal(size=len(table))
        table.to_parquet(scrambled / file.name)
    other = home.copy(tmp_path / "other", without_inputs=True)
    other.load(scrambled)
    other.run("build")
    assert_same(home, other, "from predictions order by all")
    other.run("set", "as_of", "2016-11-01")
    other.run("build")
    assert_same(
        home, other, "select * exclude (label) from predictions where year <= 2016 order by all"
    )
