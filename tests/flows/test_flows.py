"""The annual refresh, its schedule, and the record of what it issued."""

import json
import re
from datetime import datetime

import httpx
import pandas as pd
import pytest
from dateutil.rrule import rrulestr

from payoutlab.inputs.store import withdraw_load
from payoutlab.studies.definitions import calendars
from payoutlab.workspace.settings import change_setting
from tests.helpers import BIN, free_port, loopback_server, running, wait_until


@pytest.mark.slow
def test_issued_picks_outlive_a_restatement_and_a_full_refresh(tokyo, tmp_path):
    home = tokyo.copy(tmp_path / "home")
    assert "2014 (simulated), 2013 (simulated)" in home.run("refresh", "jp", "--years", "2013-2014")
    issued = home.frame("from issued_picks")
    assert home.value("select count(*) from issued_differences") == 0
    assert home.value("select auc from issued_scores where year = 2013") == home.value(
        "select auc from model_metrics "
        "where study like 'jp_div%' and model = 'ensemble' and year = 2013"
    )

    restated = "market,code,fiscal_year_end,disclosed_on,kind,dps,is_simulated\n"
    home.load_text(restated + "jp,1301,2014-03-31,2014-05-30,actual,1,1\n", "restated.csv")
    home.run("build", "--full-refresh")
    pd.testing.assert_frame_equal(home.frame("from issued_picks"), issued)
    [(year, [cause])] = home.frame(
        "select distinct year, added_loads from issued_differences"
    ).values
    assert (year, cause.split()[0]) == (2014, "restated.csv")

    home.workspace.inbox.mkdir()
    bad = home.load_text(
        restated + "jp,1301,2014-03-31,2014-05-30,actual,9,1\n", "home/inbox/b.csv"
    )
    withdraw_load(home.workspace, str(bad.load_id))
    assert "a reason" in home.run("refresh", "jp", "--supersede", " ", succeeds=False)
    said = home.run("refresh", "jp", "--supersede", "1301's dividend")
    assert "2014 (simulated, issue 2)" in said
    assert "inbox/b.csv: left out" in said
    assert "as_of is 2014-06-30" in said
    pd.testing.assert_frame_equal(
        home.frame("select * exclude (is_standing) from issued_picks where issue_number = 1"),
        issued.drop(columns="is_standing"),
    )
    scores = "select year, is_standing, coalesce(supersede_reason, '') from issued_scores"
    assert home.frame(scores).values.tolist() == [
        *([2013, True, ""], [2014, False, ""], [2014, True, "1301's dividend"])
    ]
    assert home.value("select count(*) from issued_differences") == 0
    assert len(list(home.workspace.issued.iterdir())) == 3


def test_a_refresh_puts_the_outlook_on_record_and_rebuilds_little(tokyo, tmp_path):
    home = tokyo.copy(tmp_path / "home")
    assert "The outlook of jp on 2014-06-30 is on record" in home.run("refresh", "outlook")
    figures = "select code, expected_dps, p_rise, reasons from {} order by code"
    issued = pd.read_parquet(home.workspace.issued_outlooks / "jp_2014-06-30.parquet")
    assert set(issued.kind) == {"simulated"}
    pd.testing.assert_frame_equal(
        home.frame(figures.format("issued_outlooks")), tokyo.frame(figures.format("latest_outlook"))
    )
    log = (home.workspace.cache / "dbt" / "dbt.log").read_text("utf-8")
    assert "UNCHANGED" in re.findall(r"OK created .*main.outlook_forecasts.*", log)[-1]
    assert home.value("select bool_and(is_reused) from folds")


@pytest.mark.slow
def test_an_issued_outlook_is_scored_later_and_a_preview_is_marked(tokyo, tmp_path):
    home = tokyo.copy(tmp_path / "home")
    home.run("set", "as_of", "2014-04-15")
    assert "The outlook of jp on 2014-04-15 is on record" in home.run("refresh", "outlook")
    figures = "select code, expected_dps, p_rise, reasons from {} order by code"
    issued = home.frame(figures.format("latest_outlook"))
    assert home.value("select count(*) from issued_outlook_scores") == 0

    home.run("set", "as_of", "2014-05-10")
    home.run("refresh", "jp", "--preview")
    pd.testing.assert_frame_equal(home.frame(figures.format("issued_outlooks")), issued)
    assert 50 < home.value("select sum(forecasts) from issued_outlook_scores") < len(issued)
    assert "PREVIEW" in home.run("picks")
    assert home.frame("select distinct year, is_preview from issued_picks").values.tolist() == [
        [2014, True]
    ]
    assert 0 < home.value("select count(*) from picks") < tokyo.value("select count(*) from picks")
    assert not home.workspace.issued_file("jp_dividend_increase", 2014, 1).exists()


@pytest.mark.slow
def test_a_server_catches_up_names_a_leftover_as_of_and_runs_a_deployment(
    tokyo, simulated_files, tmp_path
):
    """Unmarked files stand in for real ones that stop years before today."""
    home = tokyo.copy(tmp_path / "home", without_inputs=True)
    for file in simulated_files.glob("jp_*"):
        if "repurchases" not in file.name:
            pd.read_parquet(file).drop(columns="is_simulated").to_parquet(tmp_path / file.name)
            home.load(tmp_path / file.name)
    assert "as_of is 2014-06-30" in home.run("build")
    port = free_port()
    # The server drops a connection after an error, so none is kept for the next call.
    api = httpx.Client(
        base_url=f"http://127.0.0.1:{port}/api",
        headers={"Connection": "close"},
        trust_env=False,
        timeout=30,
    )
    home.environment |= {
        "PREFECT_HOME": str(tmp_path / "prefect"),
        "PREFECT_API_URL": str(api.base_url).rstrip("/"),
        "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
        "PREFECT_RUNNER_POLL_FREQUENCY": "1",
        "DO_NOT_TRACK": "1",
    }

    def ask(method, path, body=None):
        # The server answers 503 while its SQLite file is busy, and Prefect's own client retries.
        for _ in range(20):
            if (reply := api.request(method, path, json=body)).status_code != 503:
                break
        assert reply.is_success, reply.text
        return reply.json()

    def is_up():
        try:
            return api.get("/health").is_success
        except httpx.TransportError:
            return False

    server = [BIN / "prefect", "server", "start", "--host", "127.0.0.1", "--port", port, "--no-ui"]
    with (
        running(server, env=home.environment),
        loopback_server(lambda _: (200, {})) as (hook, calls),
    ):
        wait_until(is_up)
        home.environment["PAYOUTLAB_WEBHOOK_URL"] = hook
        with home.start("schedule"):
            [call] = wait_until(lambda: calls)
            assert "as_of is 2014-06-30" in call.json["text"]
            assert "prices" not in call.json["text"]
            assert not home.workspace.issued.exists()

            deployment = ask("GET", "/deployments/name/payoutlab-refresh/jp_dividend_increase")
            assert deployment["schedules"][0]["schedule"]["timezone"] == "Asia/Tokyo"
            order = {
                "parameters": deployment["parameters"] | {"first_year": 2014},
                "state": {"type": "SCHEDULED"},
            }
            run = ask("POST", f"/deployments/{deployment['id']}/create_flow_run", order)

            def outcome():
                state = ask("GET", f"/flow_runs/{run['id']}")["state_type"]
                return state if state in ("COMPLETED", "FAILED", "CRASHED") else None

            assert wait_until(outcome) == "COMPLETED"
            artifacts = {each["key"]: each for each in ask("POST", "/artifacts/filter", {})}
    assert "data-checks" in artifacts
    assert "jp_panel" in artifacts["dbt-nodes"]["data"]
    assert json.loads(artifacts["jp-dividend-increase-picks"]["data"])[0]["kind"] == "backfilled"
    assert home.value("select distinct kind from issued_picks") == "backfilled"


def test_prefect_reads_the_calendars_runs(home):
    from payoutlab.flows.timetable import as_rule

    calendar = calendars(home.workspace)["cn_stock_dividend"]
    now = datetime.fromisoformat("2025-01-01 00:00+08:00")
    rule = rrulestr(as_rule(calendar.runs_after(now)))
    assert [f"{run:%Y-%m-%d %H}" for run in rule[:3]] == [
        *("2025-11-04 06", "2026-11-03 06", "2027-11-02 06")
    ]


def test_the_outlook_runs_monthly_or_daily_and_catches_up(home):
    from payoutlab.flows.timetable import timetable

    saturday = datetime.fromisoformat("2025-03-08 12:00+09:00")
    entry = timetable(home.workspace, saturday)["outlook_jp"]
    assert (f"{entry.next_run(saturday)}", entry.was_missed) == ("2025-04-01 06:00:00", False)

    change_setting(home.workspace, "outlook_schedule", "daily")
    home.workspace.issued_outlooks.mkdir(parents=True)
    (home.workspace.issued_outlooks / "jp_2025-01-31.parquet").touch()
    entry = timetable(home.workspace, saturday)["outlook_jp"]
    assert (f"{entry.next_run(saturday)}", entry.was_missed) == ("2025-03-11 06:00:00", True)
