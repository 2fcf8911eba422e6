"""Which loads today's readers might read otherwise than those that stored them."""

from payoutlab.inputs.store import Load

# When a change alters what a reader stores for a file that it accepted, add a version with the
# starts of the layouts' names. Loads of the first release are of version 0.
CHANGED_LAYOUTS = {
    1: (
        *("payoutlab ", "mapping ", "Eastmoney ", "Tushare ", "yfinance ", "Yahoo "),
        *("J-Quants financial summary", "J-Quants daily bars", "J-Quants index bars"),
        *("AkShare dividend plans", "AkShare daily bars", "AkShare name changes"),
        "Baostock daily bars",
    ),
    2: (
        *("J-Quants financial summary", "Baostock industries", "Baostock dividends"),
        *("AkShare dividend plans", "Tushare dividends"),
        *("J-Quants listed issues", "Tushare stock list"),
    ),
    3: ("TDnet ", "EDINET "),
}


def reader_version() -> int:
    return max(CHANGED_LAYOUTS)


def is_outdated(load: Load) -> bool:
    return any(
        layout.startswith(changed)
        for version, changed in CHANGED_LAYOUTS.items()
        if version > load.reader_version
        for layout in load.layout.split(", ")
    )
