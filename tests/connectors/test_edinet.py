import logging
import traceback
from datetime import date
from itertools import pairwise

import pytest

from payoutlab.connectors import fetching, http
from payoutlab.connectors.edinet import list_parts
from payoutlab.connectors.parts import Request
from payoutlab.inputs.store import list_loads, withdraw_load
from tests.connectors.conftest import KEY, fetch
from tests.connectors.test_coverage import fetch_through_turmoil
from tests.connectors.vendors import DOWN
from tests.connectors.vendors.edinet import JSON, error
from tests.filings import edinet_csv, edinet_zip


def report(code, **cover):
    return edinet_zip(edinet_csv(SecurityCodeDEI=f"{code}0", **cover))


def asked_for(edinet):
    paths = [call.path for call in edinet.calls if call.path != "/documents.json"]
    edinet.calls.clear()
    return [path.removeprefix("/documents/") for path in paths]


@pytest.fixture
def filed(edinet, clock):
    """Four firms' reports on Friday 23 June 2023, and it is the day after."""
    clock.today = date(2023, 6, 24)
    for code in range(1111, 1115):
        edinet.submit("2023-06-23", f"S100{code}", report(code))
    return edinet


def test_only_companies_own_reports_are_pulled_and_each_has_its_lists_day(home, filed, clock):
    day, clock.today = "2023-06-26", date(2023, 6, 27)
    filed.submit(day, "S100AMND", report(1111, AmendmentFlagDEI="true"), docTypeCode="130")
    filed.submit(day, "S100NONE", edinet_zip(edinet_csv(SecurityCodeDEI="－")))
    filed.submit(day, "S100HALF", report(2222), docTypeCode="160")
    filed.submit(day, "S1001112", None, docInfoEditStatus="1")
    for name, fields in {
        "FUND": {"ordinanceCode": "030"},
        "NEWS": {"docTypeCode": "180"},
        "TEXT": {"csvFlag": "0"},
        "HELD": {"disclosureStatus": "2"},
        "GONE": {"withdrawalStatus": "1"},
    }.items():
        filed.submit(day, f"S100{name}", None, **fields)

    said = fetch(home, "edinet", since="2023-06-23")
    assert said[-1] == "edinet is up to date as far as the plan annual goes."
    assert any("still lacks prices" in line for line in said)
    assert min(b.at - a.at for a, b in pairwise(filed.calls)) >= 1
    assert asked_for(filed)[4:] == ["S100AMND", "S100NONE"]
    assert home.input("ownership", "code, day(disclosed_on)") == [
        ("1111", 23),
        ("1111", 26),
        ("1112", 23),
        ("1113", 23),
        ("1114", 23),
    ]
    assert fetch(home, "edinet")[-1] == "edinet has nothing new."
    assert filed.calls == []
    fetch(home, "edinet", "quarterly")
    assert asked_for(filed) == ["S100HALF"]


def test_a_day_cut_short_goes_on_from_there_and_either_load_uncovers_it(home, filed):
    filed.fault = lambda call: DOWN if call.path[-4:] in ("1113", "1114") else None
    said = fetch(home, "edinet", since="2023-06-23")
    assert said[-1].endswith("but for what was skipped.")
    with pytest.raises(http.Outage):
        fetch(home, "edinet")

    filed.fault = lambda call: None
    filed.calls.clear()
    fetch(home, "edinet")
    assert asked_for(filed) == ["S1001113", "S1001114"]
    withdraw_load(home.workspace, "1")
    fetch(home, "edinet")
    assert asked_for(filed) == ["S1001111", "S1001112"]
    assert len(home.input("ownership")) == 4


def test_a_bad_report_is_listed_and_costs_no_other(home, filed):
    filed.zips["S1001111"] = report(1111, FilingDateCoverPage="soon")
    del filed.zips["S1001112"]
    said = "\n".join(fetch(home, "edinet", since="2023-06-23"))
    assert "Skipped S1001111_2023-06-23.zip: its FilingDateCoverPage is no date" in said
    assert "Skipped S1001112_2023-06-23.zip: EDINET does not have it." in said
    assert home.input("ownership", "code") == [("1113",), ("1114",)]


def test_a_day_whose_reports_were_mostly_refused_is_not_covered(home, filed):
    sound, filed.zips = filed.zips, dict.fromkeys(filed.zips, report(1, EDINETCodeDEI="－"))
    fetch(home, "edinet", since="2023-06-23")
    filed.zips = sound
    fetch(home, "edinet")
    assert len(home.input("ownership")) == 4


@pytest.mark.parametrize(
    ("reply", "raised"),
    [
        (error(401), http.BadKey),
        (error(400), http.Outage),
        ((200, f"<html>{KEY}</html>".encode(), ("content-type", "text/html")), http.Outage),
        ((200, {"metadata": {"status": "200", "resultset": {"count": 1}}}, JSON), http.Outage),
        ((302, b"", ("location", f"/sorry?Subscription-Key={KEY}")), http.Outage),
        ((403, b""), http.Outage),
        ((429, (" " * 295 + KEY).encode()), http.RateLimit),
    ],
)
def test_no_fault_is_stored_and_the_key_reaches_no_error_log_or_file(
    home, filed, caplog, reply, raised
):
    caplog.set_level(logging.DEBUG)
    filed.fault = lambda call: reply
    with pytest.raises(raised) as caught:
        fetch(home, "edinet", since="2023-06-23")
    assert "Subscription-Key=[key]" in caplog.text
    written = [file.read_text() for file in home.path.rglob("*") if file.is_file()]
    assert KEY[:5] not in "".join(
        [caplog.text, *written, *traceback.format_exception(caught.value)]
    )
    assert list_loads(home.workspace) == []


def test_a_first_fetch_says_its_length_and_keeps_to_the_ten_years_held(home, edinet, clock):
    lines = fetching.fetch(home.workspace, "edinet")
    next(lines)
    assert next(lines).startswith("About 44,")
    parts = list_parts(Request(home.workspace, "annual", fetching.EARLIEST, clock.today))
    assert parts[0].dated < clock.today.replace(year=2014, day=10)
    assert parts[0].pull(None) == b""


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))]
)
def test_any_turmoil_ends_with_the_rows_of_one_clean_fetch(home, filed, clock, seed):
    for number, day in enumerate(["2023-06-26", "2023-06-27", "2023-06-27", "2023-06-28"]):
        filed.submit(day, f"S100222{number}", report(2220 + number))
    clock.today = date(2023, 6, 29)
    first_days = ["2023-06-23", "2023-06-27"]
    clean = fetch_through_turmoil(home, "edinet", "annual", [filed], clock, seed, first_days)
    assert len(clean.input("ownership")) == 8
    assert home.input("ownership") == clean.input("ownership")
