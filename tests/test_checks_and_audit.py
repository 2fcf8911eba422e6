"""Each check and each part of the audit, against a planted defect."""

import shutil
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from expectations.validation import SUITES, Batch, validate
from payoutlab.audit.shuffle import judge_shuffled
from python_models.fold import Study
from python_models.statistics.restatement import REFERENCES, screen
from tests.helpers import ROOT, SHARED, needs_shared
from tests.test_engine import make_study


def _breaking(rule):
    """A frame's columns that break one expectation."""
    if hasattr(rule, "column_A"):
        return {rule.column_A: [1, 1], rule.column_B: [2, 2]}
    if hasattr(rule, "min_value"):
        return {
            rule.column: [rule.min_value - 1 if rule.max_value is None else rule.max_value + 1] * 2
        }
    return {rule.column: ["same"] * 2 if "unique" in rule.expectation_type else [None] * 2}


def test_every_expectation_can_fail_and_a_crash_is_told_apart(tmp_path, monkeypatch):
    batches = []
    for suite, rules in list(SUITES.items()):
        for number, rule in enumerate(rules):
            if "not_be_null" not in rule.expectation_type or suite == "listings":
                monkeypatch.setitem(SUITES, f"{suite}_{number}", [rule])
                batches.append(Batch(f"{suite}_{number}", "planted", pd.DataFrame(_breaking(rule))))
    outcomes = validate([*batches, Batch("loads", "<b>", pd.DataFrame({"other": [1]}))], tmp_path)
    assert outcomes["status"].to_pylist() == ["failed"] * len(batches) + ["crashed"]
    assert (tmp_path / "index.html").read_text().count("FAILED") == len(batches) + 1
    assert all("default-src 'none'" in page.read_text() for page in tmp_path.rglob("*.html"))


def test_vendors_lies_stop_the_build_and_leave_the_warehouse(tokyo, simulated_files, tmp_path):
    home = tokyo.copy(tmp_path / "home")
    before = home.workspace.warehouse.read_bytes()
    prices = pd.read_parquet(simulated_files / "cn_prices.parquet")
    prices.assign(close=prices.adjusted_close).to_parquet(tmp_path / "restated.parquet")
    plans = "market,code,period_end,announced_on,stock_ratio,is_simulated\n"
    home.load_text(
        plans + "".join(f"cn,{code},2008-12-31,2009-03-01,5,1\n" for code in range(200)),
        "per_ten.csv",
    )
    home.load(tmp_path / "restated.parquet", simulated_files / "cn_plans.parquet")
    output = home.run("build", succeeds=False)
    assert "load the close as traded" in output
    assert "per_ten.csv fails a check: Stock dividends are per share" in output
    assert home.workspace.warehouse.read_bytes() == before


def test_restated_values_are_caught_and_honest_ones_pass_however_good():
    random = np.random.default_rng(0)
    firms = pd.DataFrame(
        {"market": "cn", "year": np.arange(3000) // 1000, "code": np.arange(3000) % 1000}
    )
    trusted = firms.assign(**{name: np.exp(random.normal(size=3000)) for name in REFERENCES})
    splits = trusted.price * trusted.one_share * np.exp(random.normal(size=3000)) > 5
    trusted["later_split"] = splits * np.log(2)
    noise = np.exp(random.normal(0, 0.2, 3000))
    suspects = {
        "restated eps": trusted.net_profit * noise / (1 + splits),
        "log of a restated price": np.log10(trusted.price * noise / (1 + splits)),
        "restated share count": (1 + splits) * noise / trusted.one_share,
        "honest eps": trusted.net_profit * noise,
        "honest total profit": trusted.net_profit * noise / trusted.one_share,
        "honest price": trusted.price * noise,
        "honest forecast": splits + random.normal(0, 0.5, 3000),
    }
    long = pd.concat(firms.assign(feature=name, value=values) for name, values in suspects.items())
    verdicts = screen(long, trusted).to_pandas().groupby("feature").is_restated.agg(list)
    # The first year has no earlier evidence, and no model is fitted for it either.
    assert verdicts.to_dict() == {name: [False] + ["restated" in name] * 2 for name in suspects}


def test_shuffled_labels_expose_an_engine_that_sees_the_answers(monkeypatch):
    assert judge_shuffled(make_study(), [2015])[0]
    honest = Study.fold

    def leaky(study, year, effort):
        fold = honest(study, year, effort)
        return replace(fold, features=fold.features.assign(leak=study.rows.label))

    monkeypatch.setattr(Study, "fold", leaky)
    assert not judge_shuffled(make_study(), [2015])[0]


def test_an_analysts_feature_reaches_the_report_and_the_audit_catches_its_leak(tokyo, tmp_path):
    """Follows the manual's recipe for a feature, with one that peeks at the next year."""
    project = tmp_path / "project"
    for name in ("payoutlab", "python_models", "expectations", "dbt_project"):
        shutil.copytree(ROOT / name, project / name)
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(ROOT / name, project)
    models = project / "dbt_project" / "models"
    features = models / "panels" / "jp" / "jp_features.sql"
    peek = "lead(last_base_dps) over (partition by firms.code order by firms.year)"
    peek += " / last_base_dps as peek,"
    features.write_text(features.read_text().replace("    -- Forecast\n", f"{peek}\n"))
    contract = models / "panels" / "jp" / "jp_panel.yml"
    contract.write_text(
        contract.read_text()
        + "      - {name: peek, data_type: double, description: A peek,"
        + " config: {meta: {category: Mine}}}\n"
    )
    (models / "mine.sql").write_text(
        "{{ config(access='public') }} select count(*) from {{ ref('picks') }}"
    )

    home = tokyo.copy(tmp_path / "home")
    home.environment["PYTHONPATH"] = str(project)
    assert "The audit failed" in home.run("audit", succeeds=False)
    assert not home.value(
        "select has_passed from audit_runs where test like 'cut%' and study like 'jp_div%'"
    )
    assert home.value("from mine") > 0
    home.run("report")
    page = (home.path / "report.html").read_text()
    assert "A peek" in page
    assert "The look-ahead audit FAILED" in page


def test_the_simulator_has_leavers_and_only_its_adjusted_close_is_restated(built):
    assert set(built.frame("from audit_findings").subject) == {"adjusted_close"}
    assert built.value("select min(exit_rate) from survivorship") > 0.005


@needs_shared
@pytest.mark.slow
def test_the_audit_of_the_real_sets_and_two_leaky_features_of_a_users_own(home, tmp_path):
    bars = pd.concat(map(pd.read_parquet, (SHARED / "data" / "cn").glob("baostock_daily*")))
    bars = bars[bars.date.astype(str).str[5:7] == "10"]
    bars.rename(columns={"date": "known_on"})[["code", "known_on", "close", "amount"]].assign(
        market="cn"
    ).to_parquet(tmp_path / "bars.parquet")
    income = pd.read_parquet(SHARED / "data" / "cn" / "eastmoney_income.parquet")
    income = income[income.REPORT_DATE.str[5:7] == "09"]
    income.assign(
        market="cn", code=income.SECURITY_CODE, known_on=income.REPORT_DATE.str[:4] + "-10-31"
    )[["market", "code", "known_on", "BASIC_EPS", "PARENT_NETPROFIT"]].to_parquet(
        tmp_path / "eps.parquet"
    )
    home.load(SHARED / "data", tmp_path / "bars.parquet", tmp_path / "eps.parquet")
    home.run("set", "effort", "quick")
    home.run("set", "jp.decision_day", "06-30")
    home.run("audit")
    found = home.frame("from audit_findings").groupby("study").subject.agg(set)
    assert found["jp_dividend_increase"] == {"firms that left", "share basis"}
    assert found["cn_stock_dividend"] == {
        *("firms that left", "industry", "profit totals"),
        *("adjusted_close", "vendor_eps", "vendor_diluted_eps", "user: basic_eps", "user: close"),
    }
    used = set(
        home.frame("select distinct feature from shap_values where feature like 'user%'").feature
    )
    assert used == {"user: amount", "user: parent_netprofit"}
    assert (
        home.value("select auc from model_summary where model = 'ensemble' and study like 'cn%'")
        < 0.89
    )
