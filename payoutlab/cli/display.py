"""Tables for the terminal."""

import sys
import unicodedata
from decimal import Decimal

import duckdb

from payoutlab.warehouse import Rows, fetch


def print_simulation_label(
    warehouse: duckdb.DuckDBPyConnection, *, to_stderr: bool = False
) -> None:
    if fetch(warehouse, "from warehouse_info where is_simulated").values:
        label = "SIMULATED DATA: these firms and figures are made up."
        print(label, file=sys.stderr if to_stderr else sys.stdout)


def print_table(rows: Rows) -> None:
    """Cells are never cut or wrapped, so the output can be searched and pasted."""
    lines = [rows.columns, *([_text(value) for value in row] for row in rows.values)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    is_number = [
        any(isinstance(row[at], int | float | Decimal) for row in rows.values)
        for at in range(len(widths))
    ]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        cells = [
            padding + cell if right else cell + padding
            for cell, width, right in zip(line, widths, is_number, strict=True)
            for padding in [" " * (width - _width(cell))]
        ]
        print("  ".join(cells).rstrip())


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6g}" if abs(value) < 1e6 else f"{value:.0f}"
    text = "" if value is None else str(value)
    # A firm's name must not be able to drive the terminal.
    return "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in text)


def _width(text: str) -> int:
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
