"""EDINET's annual, half-year and quarterly reports, as the CSV that it makes of their XBRL."""

import codecs
import re
from datetime import date
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from payoutlab.messages.errors import UserError
from payoutlab.readers.containers import read_member, refuse_oversized_filing
from payoutlab.readers.filings.edinet_payouts import dividend, ownership, repurchase
from payoutlab.readers.filings.edinet_report import MAX_BYTES, Report
from payoutlab.readers.filings.edinet_statements import statement
from payoutlab.readers.filings.filing import Filing, PassedOver, written_date
from payoutlab.readers.filings.split_notes import splits
from payoutlab.readers.layout import refused

LAYOUT = "EDINET reports"
FIRST_BYTES = codecs.BOM_UTF16_LE + '"要素ID"\t'.encode("utf-16-le")
_OTHER_KIND = "no company's annual, half-year or quarterly report"
# Other notes tell of the splits of stocks that the firm holds.
_ON_OWN_SHARES = re.compile(
    "^BusinessResults|PerShareInformation|NumberOfIssuedShares|EventsAfter|SubsequentEvents"
)
LAYOUTS = [
    refused(
        "EDINET's CSV",
        ["要素id", "コンテキストid", "値"],
        "It was saved or packed again, and a spreadsheet rounds long numbers: "
        "load the zip that EDINET gave.",
    )
]


def is_its_member(name: str) -> bool:
    return "XBRL_TO_CSV/" in name or "XBRL/PublicDoc/" in name


def read(path: Path) -> Filing:
    if path.suffix.lower() != ".zip":
        refuse_oversized_filing(path.stat().st_size, MAX_BYTES)
        return _filing(Report(path.read_bytes()), _day_in(path.name))
    with ZipFile(path) as archive:
        table = _main_table(archive)
        report = Report(read_member(archive, table, MAX_BYTES))
    return _filing(report, _day_in(path.name, table.filename))


def _main_table(archive: ZipFile) -> ZipInfo:
    tables = {
        found[1]: member
        for member in archive.infolist()
        if (found := re.search(r"XBRL_TO_CSV/([^./][^/]*\.csv)$", member.filename))
    }
    if not tables:
        raise UserError("it holds none of EDINET's CSV. Download the report as CSV (type=5).")
    # EDINET's names start with the form's family: jpcrp for firms, jpaud for their auditors.
    names = [name for name in tables if not re.match(r"jp(?!crp)[a-z]{3}", name)]
    if not names:
        raise PassedOver(_OTHER_KIND)
    if len(names) > 1:
        raise UserError("it holds several reports. Unpack it, and load the folder.")
    return tables[names[0]]


def _day_in(*names: str) -> date | None:
    """The day of submission follows its serial in a CSV's name, and the id in a fetched zip's."""
    found = (re.search(r"(?:_\d\d|^S\w{7})_(\d{4}-\d\d-\d\d)\.\w+$", name) for name in names)
    return max((written_date(each[1], "name") for each in found if each), default=None)


def _filing(report: Report, submitted_on: date | None) -> Filing:
    title = report.cover("DocumentTitleCoverPage")
    is_periodic = re.search("有価証券報告書|半期報告書", title)
    if not report.cover("EDINETCodeDEI"):
        raise UserError("it does not say who filed it. It may be cut short.")
    if report.cover("FundCodeDEI") or not is_periodic:
        raise PassedOver(_OTHER_KIND)
    if not report.cover("SecurityCodeDEI"):
        raise PassedOver("filed by a firm with no stock code")
    # An amended report keeps the original's cover, date and all.
    printed = report.day("FilingDateCoverPage")
    is_correction = report.cover("AmendmentFlagDEI") == "true"
    if is_correction and not submitted_on:
        raise UserError(
            "it is an amended report, and only the file name that EDINET gave it has the day of "
            "the amendment. Load EDINET's own zip."
        )
    disclosed_on = max(printed, submitted_on or printed)
    filing = {
        "market": "jp",
        "code": report.cover("SecurityCodeDEI"),
        "disclosed_on": disclosed_on,
        "fiscal_year_end": report.day("CurrentFiscalYearEndDateDEI"),
        "filing_order": report.cover("NumberOfSubmissionDEI").zfill(2),
    }
    notes = (
        text
        for facts in report.facts.values()
        for element, text in facts.items()
        if _ON_OWN_SHARES.search(element)
    )
    rows = [("statements", statement(report)), *splits(notes, disclosed_on)]
    if report.cover("TypeOfCurrentPeriodDEI") == "FY":
        rows += [*dividend(report, is_correction), *ownership(report), *repurchase(report)]
    return Filing([(name, filing | row) for name, row in rows], is_correction)
