"""Kenneth French's monthly Japanese factors, and FRED's exchange rate to convert them."""

from payoutlab.inputs.schema import DATE, NUMBER, TEXT
from payoutlab.readers.layout import Layout, Output


def _factors(name: str, sources: list[str], factors: dict[str, str]) -> Layout:
    columns = {
        "market": "'jp'",
        "currency": "'usd'",
        "month": "last_day(try_strptime(first_column, '%Y%m')::date)",
    } | {ours: f"nullif({theirs}, -99.99) / 100" for ours, theirs in factors.items()}
    return Layout(
        name=f"French {name}",
        required={"first_column": TEXT} | dict.fromkeys(factors.values(), NUMBER),
        outputs=[Output("factors", columns | {"source": f"'{source}'"}) for source in sources],
        # Annual returns follow the monthly ones in the same file.
        keep_rows=r"regexp_full_match(trim(first_column::varchar), '\d{6}')",
        file_name_has="japan",
    )


_THREE = {"mkt": "mkt_rf", "smb": "smb", "hml": "hml", "rf": "rf"}

LAYOUTS = [
    _factors("three factors", ["french"], _THREE),
    # A source of its own, because the five-factor SMB is built differently.
    _factors("five factors", ["french_5"], _THREE | {"rmw": "rmw", "cma": "cma"}),
    _factors("momentum", ["french", "french_5"], {"mom": "wml"}),
    Layout(
        name="FRED yen per dollar",
        required={"date": DATE, "dexjpus": NUMBER},
        aliases={"observation_date": "date"},
        outputs=[
            Output(
                "exchange_rates",
                {"market": "'jp'", "date": "date", "local_per_usd": "dexjpus"},
                where="dexjpus is not null",
            )
        ],
    ),
]
