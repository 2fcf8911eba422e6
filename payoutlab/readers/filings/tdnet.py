"""TDnet's results summaries and forecast revisions, under Japanese, IFRS or US standards."""

import re
from pathlib import Path
from zipfile import ZipFile

from payoutlab.messages.errors import UserError
from payoutlab.readers.containers import read_member
from payoutlab.readers.filings.filing import Filing, PassedOver, written_date
from payoutlab.readers.filings.inline_xbrl import Document
from payoutlab.readers.filings.split_notes import splits
from payoutlab.readers.filings.tdnet_elements import DATES
from payoutlab.readers.filings.tdnet_posting import posted_at
from payoutlab.readers.filings.tdnet_tables import Results, Revision

LAYOUT = "TDnet filings"
# The largest summary seen has 0.3 MiB.
MAX_BYTES = 8 * 2**20

_MEMBER = re.compile(r"(^|/)(XBRLData/(Summary|Attachment)/|tse-\w+-\w{5}-[^/]*ixbrl\.htm$)")
_SUMMARY = re.compile(r"(?:^|/)tse-([a-z]{6}s[my]|r[a-z]{3})-(\w{5})-(\d+)-ixbrl\.htm$")


def is_its_member(name: str) -> bool:
    return bool(_MEMBER.search(name))


def read(path: Path) -> Filing:
    if path.suffix.lower() != ".zip":
        raise UserError("it was unpacked from TDnet's zip, which alone dates it. Load the zip.")
    with ZipFile(path) as archive:
        summaries = [
            (member, name)
            for member in archive.infolist()
            if (name := _SUMMARY.search(member.filename))
        ]
        if not summaries:
            raise PassedOver("no summary, only the attached statements")
        if len(summaries) > 1:
            raise UserError("it holds several summaries. Load TDnet's own zips, one a filing.")
        [(member, name)] = summaries
        kind, code, number = name.groups()
        if kind.startswith("rr") or kind[2:4] == "re":
            raise PassedOver("filed by a REIT or an infrastructure fund")
        if kind not in ("rvfc", "rvdf") and kind[2:4] != "ed":
            raise PassedOver(f"no company's results or forecast, but a report of the kind {kind}")
        document = Document(read_member(archive, member, MAX_BYTES))

    rows = list(Revision(document).rows() if kind[0] == "r" else Results(document, kind).rows())
    if not rows:
        raise PassedOver("a revision with no forecast for the full year")
    printed = written_date(next(filter(None, map(document.text, DATES)), ""), "filing date")
    posted = posted_at(path, member, printed)
    rows += splits([document.whole_text], posted.date())
    is_correction = posted.date() > printed
    filing = {
        "market": "jp",
        "code": code,
        "disclosed_on": posted.date(),
        "filing_order": f"{posted:%H:%M:%S} {number}",
        "corrects_filing_of": printed if is_correction else None,
    }
    return Filing([(name, filing | row) for name, row in rows], is_correction)
