"""The options of every command that gives rows."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"
    PARQUET = "parquet"
    XLSX = "xlsx"


Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write a file; its suffix sets the format.")
]


Formatted = Annotated[Format | None, typer.Option("--format", "-f", case_sensitive=False)]


Top = Annotated[
    int | None,
    typer.Option(min=0, help="Firms in each list; 0 is all. [default: 20 on screen, else all]"),
]


Search = Annotated[str, typer.Option(help="Part of a code, name or industry.")]
SEARCHED = "lower(concat_ws(' ', code, name, industry))"
NONE_CAN_SURPRISE = "No firm has a forecast from its management, so none can surprise."
