from datetime import date

import pytest

from payoutlab.readers.filings import edinet, tdnet
from payoutlab.readers.filings.split_notes import splits
from tests.filings import edinet_csv, edinet_zip, tdnet_zip
from tests.readers.test_tdnet import HALF_YEAR

THREE_FOR_ONE = "2022年10月1日付で普通株式1株につき3株の割合で株式分割をしました。"


def stated(rows):
    return [(row["ex_date"].isoformat(), row["ratio"]) for name, row in rows if name == "splits"]


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        (THREE_FOR_ONE, [("2022-09-29", 3)]),
        ("２０２２年１０月１日を効力発生日として、１株を１０株に分割", [("2022-09-29", 10)]),
        # Three days' settlement, and a record date on a Sunday.
        ("平成30年10月1日をもって5株を1株とする株式併合", [("2018-09-26", 0.2)]),
        # The exchange is shut on 31 December.
        ("2022年1月1日付けで1株につき1.2株の割合で分割", [("2021-12-29", 1.2)]),
        ("2022年5月9日付の決議により、2022年7月1日に1株を2株に分割", [("2022-06-29", 2)]),
        (
            "2021年4月1日付で1株につき2株の割合で分割を、2022年4月1日付で1株につき4株の割合で分割を",
            [("2021-03-30", 2), ("2022-03-30", 4)],
        ),
        ("2022年9月30日を基準日として1株につき2株の割合で分割", []),
        ("連結子会社は" + THREE_FOR_ONE, []),
        ("2022年10月1日付で1株につき3株の割合で株式交換。分割はない", []),
        (THREE_FOR_ONE.replace("10月1日", "13月1日"), []),
    ],
)
def test_a_note_gives_its_splits_by_ex_date(note, expected):
    assert stated(splits([note], date(2022, 11, 7))) == expected


def test_a_summary_announces_its_split(tmp_path):
    path = tdnet_zip(tmp_path, "qcedjpsm", HALF_YEAR, note=THREE_FOR_ONE)
    [row] = [row for name, row in tdnet.read(path).rows if name == "splits"]
    assert (row["code"], row["ratio"], row["announced_on"]) == ("11110", 3, date(2022, 11, 7))


def test_a_report_gives_its_own_splits_and_not_those_of_its_holdings(tmp_path):
    notes = {
        ("BusinessResultsOfGroupTextBlock", "FilingDateInstant"): THREE_FOR_ONE,
        ("ShareholdingsTextBlock", "FilingDateInstant"): THREE_FOR_ONE.replace("3株", "5株"),
    }
    path = tmp_path / "report.zip"
    path.write_bytes(edinet_zip(edinet_csv(notes)))
    assert stated(edinet.read(path).rows) == [("2022-09-29", 3)]
