from datetime import date

import pytest

from payoutlab.readers.filings import edinet
from payoutlab.readers.loading import load_paths
from tests.filings import PARENT, edinet_csv, edinet_zip, zipped
from tests.helpers import SHARED, needs_shared

YEAR, NOW = "CurrentYearDuration", "CurrentYearInstant"
ANNUAL = ("DividendPaidPerShareSummaryOfBusinessResults", f"{YEAR}_{PARENT}")
INTERIM = ("InterimDividendPaidPerShareSummaryOfBusinessResults", f"{YEAR}_{PARENT}")


@pytest.fixture
def read(tmp_path):
    def read(table, name="S100TEST.zip", **options):
        (tmp_path / name).write_bytes(edinet_zip(table, **options))
        return dict(edinet.read(tmp_path / name).rows)

    return read


@needs_shared
def test_real_reports_load_with_their_printed_values(home):
    [outcome] = home.load(SHARED / "cases" / "edinet")
    assert outcome.message.endswith("28 dividends, 7 splits, 28 ownership, 28 repurchases")
    assert ("7974", date(2022, 9, 29), 10) in home.input("splits", "code, ex_date, ratio")

    def of(code, year, name, columns):
        rows = home.input(name, f"code, year(fiscal_year_end), {columns}")
        [row] = [row[2:] for row in rows if row[:2] == (code, year)]
        return row

    totals = "revenue / 1e6, net_profit / 1e6, total_assets / 1e6"
    owners = "foreign_ownership, individual_ownership"
    bought = "repurchase_amount / 1e6, is_incidental"
    assert of("7974", 2023, "statements", totals) == (1601677, 432768, 2854284)
    assert of("7974", 2023, "dividends", "dps, dps_q2, dps_q4") == (753, 630, 123)
    assert of("7974", 2023, "ownership", f"disclosed_on, {owners}") == (
        date(2023, 6, 26),
        0.4601,
        0.1738,
    )
    assert of("7974", 2023, "repurchases", bought) == (50733, False)
    # Under IFRS, and before the owners were tagged.
    assert of("6501", 2023, "statements", totals) == (10881150, 649124, 12501414)
    assert of("6501", 2023, "repurchases", bought) == (200212, False)
    assert of("6501", 2022, "repurchases", bought) == (251, True)
    assert of("6501", 2017, "ownership", owners) == (0.4245, 0.2371)


def test_a_report_gives_the_groups_figures_and_not_the_auditors_file(home, tmp_path):
    (tmp_path / "S100TEST.zip").write_bytes(edinet_zip(edinet_csv()))
    home.load(tmp_path / "S100TEST.zip")
    assert home.input("statements", "code, disclosed_on, revenue, net_profit") == [
        ("1111", date(2023, 6, 23), 900, -40)
    ]
    assert home.input("dividends", "kind, dps, dps_q2, dps_q4") == [("actual", 25, 10, 15)]
    assert home.input("ownership", "foreign_ownership, individual_ownership") == [(0.21, 0.3)]
    assert home.input("repurchases", "fiscal_year_end, repurchase_amount") == [
        (date(2023, 3, 31), 60)
    ]


def test_an_amendment_is_dated_by_its_submission(read):
    amended = edinet_csv(AmendmentFlagDEI="true", NumberOfSubmissionDEI="2")
    rows = read(amended, submitted="02_2023-11-01")
    assert {row["disclosed_on"] for row in rows.values()} == {date(2023, 11, 1)}
    rows = read(amended, "S100TEST_2023-11-02.zip", submitted="02_2023-11-01")
    assert {row["disclosed_on"] for row in rows.values()} == {date(2023, 11, 2)}


def test_instalments_are_as_resolved_where_the_key_figures_are_restated(read):
    facts = {}
    for row, day, amount in [(1, "2023-06-22", "15"), (2, "2022-11-01", "100")]:
        context = f"FilingDateInstant_Row{row}Member"
        facts["DateOfResolutionDividendsOfSurplus", context] = day
        facts["DividendPerShareDividendsOfSurplus", context] = amount
    row = read(edinet_csv(facts))["dividends"]
    assert (row["dps"], row["dps_q2"], row["dps_q4"]) == (None, 100, 15)


def test_a_dash_is_no_dividend_only_if_nothing_else_shows_one(read):
    assert read(edinet_csv({ANNUAL: "－", INTERIM: "－"}))["dividends"]["dps"] == 0
    assert "dividends" not in read(edinet_csv({ANNUAL: "－"}))


@pytest.mark.parametrize(
    ("resolutions", "is_incidental"),
    [
        ("該当事項はありません。", True),
        ("会社法第155条第9号による取得 当事業年度における取得自己株式12300", True),
        ("会社法第155条第3号による取得 当事業年度における取得自己株式－－", True),
        ("会社法第155条第3号による取得 当事業年度における取得自己株式1,00060", False),
    ],
)
def test_odd_lots_are_told_from_a_programme(read, resolutions, is_incidental):
    table = edinet_csv(AcquisitionsByResolutionOfBoardOfDirectorsMeetingTextBlock=resolutions)
    assert read(table)["repurchases"]["is_incidental"] == is_incidental


def test_untagged_owners_are_read_from_the_flattened_table(read):
    holders = "ForeignersOtherThanIndividuals", "ForeignIndividuals", "IndividualsAndOthers"
    untagged = {(f"PercentageOfShareholdings{each}", NOW): "－" for each in holders}

    def owners(cells):
        block = f"所有株式数の割合（％）{cells}"
        rows = read(edinet_csv(untagged, ShareholdingByShareholderCategoryTextBlock=block))
        return rows.get("ownership", {}).get("foreign_ownership")

    assert owners("－30.52.57.040.00.519.5100.0") == 0.405
    assert owners("－30.52.57.040.00.529.5100.0") is None


def test_an_interim_report_gives_only_its_statements(read):
    table = edinet_csv(
        {("NetSalesSummaryOfBusinessResults", "CurrentYTDDuration"): "400"}
        | {("TotalAssetsSummaryOfBusinessResults", "CurrentQuarterInstant"): "1900"},
        DocumentTitleCoverPage="四半期報告書",
        TypeOfCurrentPeriodDEI="Q2",
        CurrentPeriodEndDateDEI="2022-09-30",
    )
    [(name, row)] = read(table).items()
    assert (name, row["period_end"], row["revenue"]) == ("statements", date(2022, 9, 30), 400)


@pytest.mark.parametrize(
    ("content", "is_refused", "reason"),
    [
        (edinet_zip(edinet_csv(SecurityCodeDEI="－")), False, "no stock code"),
        (edinet_zip(edinet_csv(FundCodeDEI="G00001")), False, "no company's annual"),
        (edinet_zip(edinet_csv(DocumentTitleCoverPage="臨時報告書")), False, "no company's annual"),
        (zipped({"XBRL_TO_CSV/a.csv": edinet_csv(AmendmentFlagDEI="true")}), True, "amended"),
        (zipped({"XBRL/PublicDoc/a.xbrl": ""}), True, "as CSV (type=5)"),
        (edinet_zip(edinet_csv()[:-40]), True, "nine cells"),
        (edinet_zip(edinet_csv({ANNUAL: "2.5E+1"})), True, "no number: '2.5E+1'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_report_that_is_not_loaded_has_its_reason(home, tmp_path, content, is_refused, reason):
    (tmp_path / "report.zip").write_bytes(content)
    [outcome] = load_paths(home.workspace, [tmp_path / "report.zip"])
    assert (outcome.load_id, outcome.is_refused) == (None, is_refused)
    assert reason in outcome.message
