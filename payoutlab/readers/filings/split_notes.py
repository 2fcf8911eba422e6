"""Splits, which filings state only in their notes, though in a set phrase."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from operator import itemgetter
from typing import TYPE_CHECKING

from payoutlab.messages.errors import UserError
from payoutlab.readers.filings.filing import Row, narrow, written_date
from payoutlab.workspace.project import DBT_ROOT

if TYPE_CHECKING:
    from holidays import HolidayBase

CYCLES = DBT_ROOT / "dbt_project" / "seeds" / "settlement_cycles.csv"
_KIND = re.compile("分割|併合")
_SHARES = r"(\d{1,3}(?:,\d{3})?(?:\.\d{1,4})?)株"
_TERMS = re.compile(
    rf"(?<![\d,.]){_SHARES}(?:につき|に付き?|に対して?|当たり|あたり|を)、?(?:普通株式)?{_SHARES}"
    r"(?=(?:の割合|の比率|とする|と?[にへの]|で).{0,14}?(?:分割|併合))"
)
# Not the day of the resolution, nor the record date.
_EFFECTIVE_DAY = re.compile(
    r"((?:(?:平成|令和)(?:元|\d\d?)|\d{4})年\d\d?月\d\d?日)(?:\(.{1,3}\))?"
    r"(?:付け?(?!け?の)|を効力発生日|を以|をもって|に)"
)
_OTHERS_SHARES = re.compile("子会社|関連会社|優先株|種類株")


def splits(notes: Iterable[str], filed_on: date) -> Iterator[tuple[str, Row]]:
    stated = {
        split
        for note in filter(_KIND.search, notes)
        for sentence in narrow(note).split("。")
        for split in _stated_in(sentence)
    }
    for effective_on, ratio in sorted(stated):
        ex_date = _ex_date(effective_on - timedelta(1))
        yield "splits", {"ex_date": ex_date, "ratio": ratio, "announced_on": filed_on}


def first_announcements(rows: list[Row]) -> list[Row]:
    """Filings repeat a split for years."""
    latest_first = sorted(rows, key=itemgetter("announced_on"), reverse=True)
    return list({(row["code"], row["ex_date"], row["ratio"]): row for row in latest_first}.values())


def _stated_in(sentence: str) -> Iterator[tuple[date, float]]:
    start = 0
    for terms in _TERMS.finditer(sentence):
        # A note may follow a flattened table with no full stop between them.
        lead, start = sentence[max(start, terms.start() - 70) : terms.start()], terms.end()
        old, new = (float(each.replace(",", "")) for each in terms.groups())
        days = _EFFECTIVE_DAY.findall(lead)
        if days and old and new and old != new and not _OTHERS_SHARES.search(lead):
            with suppress(UserError):
                yield written_date(days[-1], "note"), new / old


def _ex_date(record_date: date) -> date:
    exchange, lags = _calendar()
    day = exchange.get_nth_working_day(record_date + timedelta(1), -1)
    lag = lags[max(first for first in lags if first <= day.isoformat())]
    return exchange.get_nth_working_day(day, -lag)


@cache
def _calendar() -> tuple["HolidayBase", dict[str, int]]:
    """Tokyo's holidays, and by how many trading days an ex-date precedes its record date."""
    from holidays import financial_holidays  # Few filings need it.

    cycles = csv.DictReader(CYCLES.read_text("utf-8").splitlines())
    lags = {c["first_record_date"]: int(c["ex_days_before"]) for c in cycles if c["market"] == "jp"}
    return financial_holidays("XJPX"), lags
