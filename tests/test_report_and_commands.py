import json
import shutil
import subprocess
import sys

import pandas as pd
import pytest
from python_calamine import CalamineWorkbook

from tests.helpers import ROOT


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


def open_report(browser, home, width):
    home.run("report")
    report = home.path / "report.html"
    assert report.stat().st_size < 10e6
    page, faults = browser.new_page(viewport={"width": width, "height": 900}), []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("dialog", lambda dialog: faults.append(dialog.message))
    page.on(
        "request", lambda request: request.url.startswith("http") and faults.append(request.url)
    )
    page.goto(report.as_uri())
    return page, faults


@pytest.mark.parametrize("width", [1400, 390])
def test_every_figure_draws_offline(browser, built, width):
    page, faults = open_report(browser, built, width)
    for number, tab in enumerate(page.locator("nav button").all()):
        tab.click()
        main = page.locator("main").nth(number)
        main.locator(".plot").last.locator("svg").first.wait_for()
        assert main.locator(".plot").count() >= 18
        assert main.locator(".empty").all_inner_texts() == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert "SIMULATED" in page.inner_text("body")
    assert faults == []


def test_picks_search_sort_and_stay_text(browser, tokyo):
    page, faults = open_report(browser, tokyo, 1400)
    picks = page.locator(".picks").first
    names = picks.locator("tbody td:nth-child(3)")
    for typed, name in (("1301", "<script>alert(1)</script>"), ("abc商", "=1+1 ＡＢＣ商事")):
        picks.locator("input").fill(typed)
        assert names.all_inner_texts() == [name]
    picks.locator("input").fill("")
    picks.locator("th[data-key=probability]").click()
    assert names.first.inner_text() == tokyo.value(
        "select name from picks where study like 'jp_div%' order by probability"
    )
    picks.locator("select").select_option("unforecast")
    assert picks.locator("tbody tr").count() == picks.locator("tbody tr.unforecast").count() > 0
    page.locator("nav button").last.click()
    assert "Nothing is loaded for this market" in page.inner_text("body")
    assert faults == []


def test_exports_keep_zeros_and_never_make_formulas(tokyo, tmp_path):
    query = "select '000001' as code, name, 1.5 as number from picks where name like '=%' limit 1"
    for suffix in ("csv", "json", "parquet", "xlsx"):
        tokyo.run("sql", query, "-o", tmp_path / f"out.{suffix}")
    row = ["000001", "=1+1 ＡＢＣ商事", 1.5]
    assert list(json.loads((tmp_path / "out.json").read_text())[0].values()) == row
    assert pd.read_parquet(tmp_path / "out.parquet").iloc[0].tolist() == row
    assert (
        CalamineWorkbook.from_path(tmp_path / "out.xlsx")
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()[1]
        == row
    )
    assert (tmp_path / "out.csv").read_text().splitlines()[1] == "000001,'=1+1 ＡＢＣ商事,1.5"


def test_explain_gives_reasons_or_the_exclusion(built):
    code, reason = built.frame(
        "select code, definition from pick_reasons where study like 'cn%' and rank = 1"
    ).iloc[0]
    output = built.run("explain", f"{code}.SZ")
    assert reason in output
    assert "cn_statements.parquet" in output
    assert "bank" in built.run(
        "explain", built.value("select code from exclusions where reason = 'bank' and year = 2024")
    )
    assert "No firm" in built.run("explain", "9999", succeeds=False)


def test_mistakes_get_a_suggestion(built):
    assert "picks" in built.run("sql", "from pikcs", succeeds=False)
    assert "cn_stock_dividend" in built.run("picks", "--study", "cn_stock", succeeds=False)
    assert "read-only" in built.run("sql", "drop table picks", succeeds=False)


def test_status_names_what_is_missing_and_what_it_costs(built):
    output = built.run("status")
    assert "bill_rates" in output
    assert "operating_cash_per_share" in output


@pytest.mark.parametrize(
    "command", [["--help"], ["picks"], ["explain", "1301"], ["sql", "from studies"], ["status"]]
)
def test_read_only_commands_import_nothing_heavy(built, command):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "payoutlab", *command],
        env=built.environment,
        capture_output=True,
        text=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert not imported & {"pandas", "numpy", "pyarrow", "dbt", "sklearn"}


def test_imports_run_one_way():
    below = {
        "python_models": "payoutlab|flows|expectations",
        "expectations": "payoutlab|flows|python_models",
    }
    for package, forbidden in below.items():
        sources = pd.Series([file.read_text() for file in (ROOT / package).rglob("*.py")])
        assert not sources.str.contains(f"(?:from|import) (?:{forbidden})").any()
