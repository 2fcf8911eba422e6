"""Invented filings, laid out as TDnet and EDINET publish them."""

import io
import zipfile

GROUP, PARENT = "ConsolidatedMember", "NonConsolidatedMember"
PERIODS = {
    "PriorYear": ("2021-04-01", "2022-03-31"),
    "CurrentYear": ("2022-04-01", "2023-03-31"),
    "CurrentAccumulatedQ2": ("2022-04-01", "2022-09-30"),
    "NextYear": ("2023-04-01", "2024-03-31"),
}


def zipped(members, packed=(2022, 11, 7, 15, 0, 0)):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in members.items():
            archive.writestr(zipfile.ZipInfo(name, packed), text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def inline_xbrl(facts, printed="2022年11月７日", prolog="", note=""):
    """A fact is an element, a context, its text or None for nil, and any more attributes."""
    contexts = ""
    for name in dict.fromkeys(fact[1] for fact in facts):
        start, end = PERIODS[name.replace("Instant", "Duration").partition("Duration")[0]]
        contexts += f"""<xbrli:context id="{name}"><xbrli:period>
            <xbrli:startDate>{start}</xbrli:startDate><xbrli:endDate>{end}</xbrli:endDate>
            </xbrli:period></xbrli:context>"""
    cells = ""
    for element, context, text, *more in facts:
        state = 'xsi:nil="true"' if text is None else 'format="ixt:numdotdecimal"'
        cells += f"""<ix:nonFraction name="tse-ed-t:{element}" contextRef="{context}" {state}
            {" ".join(more)}>{text or ""}</ix:nonFraction>"""
    return f"""{prolog}<html xmlns="http://www.w3.org/1999/xhtml"
        xmlns:ix="http://www.xbrl.org/2008/inlineXBRL"
        xmlns:xbrli="http://www.xbrl.org/2003/instance"
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"><body>{contexts}{cells}
        <ix:nonNumeric name="tse-ed-t:FilingDate" contextRef="x">{printed}</ix:nonNumeric>
        <p>{note}</p></body></html>"""


def tdnet_zip(folder, kind, facts, *, code="11110", day="20221107", packed=None, **document):
    inside = "" if kind.startswith("r") else "XBRLData/Summary/"
    member = f"{inside}tse-{kind}-{code}-{day}500001-ixbrl.htm"
    packed = packed or (int(day[:4]), int(day[4:6]), int(day[6:]), 15, 0, 0)
    path = folder / f"0812{day}5{code}.zip"
    folder.mkdir(exist_ok=True)
    path.write_bytes(zipped({member: inline_xbrl(facts, **document)}, packed))
    return path


def edinet_csv(facts=(), **cover):
    """An annual report of a group under Japanese standards. `facts` may replace any other."""
    year, now = "CurrentYearDuration", "CurrentYearInstant"
    cover = {
        "DocumentTitleCoverPage": "有価証券報告書",
        "FilingDateCoverPage": "2023-06-23",
        "EDINETCodeDEI": "E99999",
        "FundCodeDEI": "－",
        "SecurityCodeDEI": "11110",
        "AccountingStandardsDEI": "Japan GAAP",
        "WhetherConsolidatedFinancialStatementsArePreparedDEI": "true",
        "CurrentFiscalYearStartDateDEI": "2022-04-01",
        "CurrentPeriodEndDateDEI": "2023-03-31",
        "CurrentFiscalYearEndDateDEI": "2023-03-31",
        "TypeOfCurrentPeriodDEI": "FY",
        "AmendmentFlagDEI": "false",
        "NumberOfSubmissionDEI": "1",
    } | cover
    values = {(name, "FilingDateInstant"): value for name, value in cover.items()} | {
        ("NetSalesSummaryOfBusinessResults", f"{year}_{PARENT}"): "700",
        ("NetSalesSummaryOfBusinessResults", year): "900",
        ("ProfitLossAttributableToOwnersOfParentSummaryOfBusinessResults", year): "-40",
        ("TotalAssetsSummaryOfBusinessResults", now): "2000",
        ("DividendPaidPerShareSummaryOfBusinessResults", f"{year}_{PARENT}"): "25.00",
        ("InterimDividendPaidPerShareSummaryOfBusinessResults", f"{year}_{PARENT}"): "10.00",
        ("PercentageOfShareholdingsForeignersOtherThanIndividuals", now): "0.2000",
        ("PercentageOfShareholdingsForeignIndividuals", now): "0.0100",
        ("PercentageOfShareholdingsIndividualsAndOthers", now): "0.3000",
        ("PurchaseOfTreasuryStockFinCF", year): "-60",
        **dict(facts),
    }
    header = "要素ID 項目名 コンテキストID 相対年度 連結・個別 期間・時点 ユニットID 単位 値"
    rows = [header.split()] + [
        [f"jpcrp_cor:{element}", "", context, "", "", "", "", "", value]
        for (element, context), value in values.items()
    ]
    text = "".join("\t".join(f'"{cell}"' for cell in row) + "\r\n" for row in rows)
    return ("\ufeff" + text).encode("utf-16-le")


def edinet_zip(table, submitted="01_2023-06-23"):
    ending = f"E99999-000_2023-03-31_{submitted}.csv"
    return zipped(
        {
            f"XBRL_TO_CSV/jpaud-aar-cn-001_{ending}": edinet_csv(SecurityCodeDEI="99990"),
            f"XBRL_TO_CSV/jpcrp030000-asr-001_{ending}": table,
        }
    )
