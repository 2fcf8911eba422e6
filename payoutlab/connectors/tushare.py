"""Tushare Pro's tables, each by day, by firm or by period: whichever takes the fewest calls."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

import pandas as pd

from payoutlab.connectors.a_shares import YEAR, FilingCalendar
from payoutlab.connectors.lacks import FEWEST_YEARS
from payoutlab.connectors.ledger import SETTLING
from payoutlab.connectors.parts import Part, Pulled, Request, Span, daily_parts, days_in
from payoutlab.connectors.tushare_api import Api
from payoutlab.readers import tushare, tushare_notices
from payoutlab.readers.layout import Layout

MARKET, ZONE = "cn", "Asia/Shanghai"
# Calls a minute, by points. From 5000 a report comes for all firms at once.
PLANS = {"2000": 200, "5000": 500}
INDEX = "H00300.CSI"
# Notices are pulled by firm once a month, and by day in between.
MONTH = timedelta(30)
# A plan's row is found under its first date, and gains its stages for this long.
PLAN_LIFE = timedelta(240)


def list_parts(request: Request) -> list[Part]:
    tables = _Tables(request)
    # The extras wait for the years that a first model needs.
    waiting = request.today - FEWEST_YEARS * YEAR
    return [
        *tables.listings(),
        *tables.bars(),
        *tables.dividends(),
        *tables.statements(),
        *(replace(part, is_optional=True, dated=waiting) for part in tables.extras()),
    ]


class _Tables:
    def __init__(self, request: Request) -> None:
        self._request, self._days, self._today = request, request.days, request.today
        self._is_by_period = request.plan == "5000"
        fields = "ts_code,name,enname,list_date,delist_date"
        self._stock_basic = api = self._api("stock_basic", fields)
        # The default list holds only the firms that are listed today.
        self._lists = {status: api.rows(list_status=status) for status in "LDP"}
        if self._lists["L"].empty:
            raise api.vendor.outage("its list of stocks is empty")
        self._delisted_on = {
            row["ts_code"]: _day(row.get("delist_date"))
            for firms in self._lists.values()
            for row in firms.to_dict("records")
            if (_day(row.get("delist_date")) or date.max) >= request.since
        }

    def listings(self) -> Iterator[Part]:
        vendor, lists = self._stock_basic.vendor, self._lists
        yield Part(vendor, "stock_basic", "listed", lambda _: lists["L"], calls=0)
        yield Part(vendor, "stock_basic", "delisted", lambda _: lists["D"], calls=0)
        if len(lists["P"]):
            yield Part(vendor, "stock_basic", "paused", lambda _: lists["P"], calls=0)
        names = self._api("namechange")
        yield Part(names.vendor, "namechange", "all", lambda _: names.rows(), calls=2)

    def bars(self) -> list[Part]:
        calendar = _between(self._api("trade_cal"), self._days).to_dict("records")
        holidays = {_day(row["cal_date"]) for row in calendar if str(row["is_open"]) == "0"}
        days = [day for day in days_in(self._days) if day not in holidays]
        api = self._api("daily")
        return daily_parts(api.vendor, "daily", lambda day: api.rows(trade_date=day), days)

    def dividends(self) -> Iterator[Part]:
        """Only a pull by firm finds every row: some lack one date, and some the other."""
        api = self._api("dividend", _fields(tushare.DIVIDENDS))
        yield from self._by_firm(api, _whole, self._monthly)
        for part in self._by_day(api, "ann_date", self._today - PLAN_LIFE):
            yield replace(part, complete_on=None)
        yield from self._by_day(api, "imp_ann_date")

    def statements(self) -> Iterator[Part]:
        calendar = None if self._is_by_period else FilingCalendar(self._calendar, self._today)
        for name, lines in tushare.STATEMENTS.items():
            has_types = name != "fina_indicator"
            keys = "ts_code,ann_date,end_date,update_flag" + ",f_ann_date,report_type" * has_types
            api = self._api(name + "_vip" * self._is_by_period, ",".join([keys, *lines.values()]))
            # Type 5 keeps a report as it was before a restatement took its place in type 1.
            for table, query in [
                (name, {}),
                *[(f"{name}_original", {"report_type": "5"})] * has_types,
            ]:
                pull = partial(_disclosed_in, **query)
                if calendar:
                    parts = self._by_firm(api, pull, calendar.complete_on)
                else:
                    parts = self._by_period(api, pull, days_in(self._periods(), "QE"))
                yield from (replace(part, table=table, days=self._days) for part in parts)

    def extras(self) -> Iterator[Part]:
        """What a build can do without."""
        for name, query in {"index_daily": {"ts_code": INDEX}, "shibor": {}}.items():
            api = self._api(name)
            yield Part(
                api.vendor, name, "all", partial(_between, api, **query), self._days, calls=2
            )

        api = self._api("index_member_all", _fields(tushare_notices.INDUSTRIES))
        for key, is_new in {"present": "Y", "past": "N"}.items():
            pull = partial(_whole, api, is_new=is_new)
            yield Part(api.vendor, api.name, key, pull, complete_on=self._today - SETTLING, calls=3)

        api = self._api("stk_holdertrade", _fields(tushare_notices.INSIDER_TRADES))
        for year in range(self._days.first.year, self._days.last.year + 1):
            days = Span(
                max(self._days.first, date(year, 1, 1)), min(self._days.last, date(year, 12, 31))
            )
            yield Part(api.vendor, api.name, str(year), partial(_between, api), days, calls=6)

        api = self._api(
            "forecast" + "_vip" * self._is_by_period, _fields(tushare_notices.PREANNOUNCEMENTS)
        )
        if self._is_by_period:
            ends = days_in(self._periods()._replace(last=date(self._today.year, 12, 31)), "YE")
            parts = self._by_period(api, _disclosed_in, ends)
            yield from (replace(part, days=self._days) for part in parts)
        else:
            yield from self._by_firm(api, _whole, self._monthly)
            yield from self._by_day(api, "ann_date")

        api = self._api("share_float", _fields(tushare_notices.UNLOCKS))
        yield from self._by_firm(api, _whole, self._monthly)
        yield from self._by_day(api, "ann_date")

    def _api(self, name: str, fields: str = "") -> Api:
        return Api(name, PLANS[self._request.plan], fields)

    def _periods(self) -> Span:
        """A report that came after `since` may be of a period that ended before."""
        return Span(self._days.first - YEAR, self._days.last)

    def _by_firm(
        self,
        api: Api,
        pull: Callable[..., Pulled],
        complete_on: Callable[[str, date | None], date | None],
    ) -> Iterator[Part]:
        for code, gone in self._delisted_on.items():
            pull_firm = partial(pull, api, ts_code=code)
            yield Part(api.vendor, api.name, code, pull_firm, None, complete_on(code, gone), gone)

    def _by_period(self, api: Api, pull: Callable[..., Pulled], ends: list[date]) -> Iterator[Part]:
        for end in ends:
            pull_period = partial(pull, api, period=end)
            yield Part(api.vendor, api.name, str(end), pull_period, None, end + 2 * YEAR, end, 2)

    def _by_day(self, api: Api, field: str, first: date | None = None) -> list[Part]:
        first = first or max(self._days.first, self._today - MONTH - SETTLING)
        days = days_in(Span(first, self._days.last), "D")
        return daily_parts(
            api.vendor, f"{api.name}_{field}", lambda day: api.rows(**{field: day}), days
        )

    def _monthly(self, _: str, delisted_on: date | None) -> date:
        return min(self._today - MONTH, (delisted_on or self._today) + YEAR)

    def _calendar(self, period: date) -> pd.DataFrame:
        rows = self._api("disclosure_date").rows(end_date=period)
        names = {"ts_code": "code", "pre_date": "planned", "actual_date": "actual"}
        return rows.rename(columns=names)


def _whole(api: Api, _: Span, **query: str) -> pd.DataFrame:
    return api.rows(**query)


def _between(api: Api, days: Span, /, **query: str) -> pd.DataFrame:
    return api.rows(**query, start_date=days.first, end_date=days.last)


def _disclosed_in(api: Api, days: Span, /, **query: str | date) -> Pulled:
    """Tushare's own filter goes by a report's first date, and would miss its revisions.

    Rows of other days are dropped, so none that is restated can replace the one that is held.
    """
    rows = api.rows(**query)
    if rows.empty:
        return rows
    dates = rows.filter(["ann_date", "f_ann_date"]).fillna("").astype(str).max(axis="columns")
    rows = rows[dates.between(f"{days.first:%Y%m%d}", f"{days.last:%Y%m%d}")]
    return rows if len(rows) else None


def _fields(layout: Layout) -> str:
    return ",".join(layout.columns)


def _day(text: object) -> date | None:
    return date.fromisoformat(text) if isinstance(text, str) and text else None
