from datetime import date

import pytest

from payoutlab.connectors import http
from tests.connectors.conftest import KEY, fetch
from tests.connectors.vendors import DOWN


def days_asked(jquants, table):
    return [call.query["date"] for call in jquants.calls if table in call.path]


def test_the_free_plan_says_its_time_and_resumes_with_the_newest_year(
    home, jquants, clock, received
):
    clock.today = date(2024, 3, 28)  # The free plan ends twelve weeks earlier.
    jquants.fault = lambda call: DOWN if call.query.get("date", "9") < "2024" else None
    with pytest.raises(http.Outage):
        fetch(home, "jquants", since="2023-12-28")
    assert days_asked(jquants, "bars") == ["2024-01-02", "2024-01-03"]

    jquants.fault = lambda call: None
    jquants.calls.clear()
    said = fetch(home, "jquants")
    assert days_asked(jquants, "bars") == ["2023-12-28", "2023-12-29"]
    assert "give --plan" in said[0]
    assert said[1].startswith("About 8 calls are due, which take 2 min")
    assert said[-1] == "jquants is up to date as far as the plan free goes."
    assert fetch(home, "jquants")[-1] == "jquants has nothing new."


def test_premium_is_remembered_and_gives_notices_treasury_shares_and_the_index(home, jquants):
    jquants.plan = "premium"
    # It has a header and no rows, and sorts before the files that have.
    empty = "equities/bars/daily/historical/2024/equities_bars_daily_202403.csv.gz"
    jquants.extra_files[empty] = "Date,Code,O,H,L,C,Vo,Va,AdjFactor\n"
    jquants.extra_files["fins/summary/historical/2024/fins_summary_202403.csv.gz"] = "a,b\n1,2\n"
    said = fetch(home, "jquants", "premium", "2024-03-30")
    assert said[-1] == "jquants is up to date, but for what was skipped."
    assert home.input("prices", "min(date), count(*)") == [(date(2024, 4, 1), 48)]
    assert home.input("statements", "shares, treasury_shares") == [(800, 200)]
    assert home.input("dividend_notices", "ex_date, dps, special_dps") == [
        (date(2024, 3, 28), 15, 5)
    ]
    assert home.input("index_prices", "distinct is_total_return, problem") == [
        (False, None),
        (True, None),
    ]
    lacked = [line.split()[4] for line in said if "still lacks" in line]
    assert lacked == ["bill_rates,", "earnings_forecasts,", "ownership,"]

    assert "since 2024-03-30, on the plan premium." in fetch(home, "jquants")[0]
    assert not any("x-api-key" in call.headers for call in jquants.calls if call.path == "/signed")
    files = [file for file in home.path.rglob("*") if file.is_file()]
    assert not any(KEY.encode() in file.read_bytes() for file in files)


def test_a_refused_index_comes_whole_after_an_upgrade(home, jquants, clock, received):
    jquants.plan = "light"
    assert "Skipped index_6000: " in "".join(fetch(home, "jquants", "standard", "2024-01-01"))
    jquants.plan, clock.today = "standard", date(2024, 5, 20)
    fetch(home, "jquants")
    days = {dict(row)["Date"] for row in received(home) if ("Code", "6000") in row}
    assert sorted(days) == jquants.trading_days("2024-01-01")
