"""Find the table in a file, whatever its format, encoding, separator or title lines."""

import csv
import io
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import charset_normalizer
import pyarrow.parquet as pq

from payoutlab.database import file_literal, literal
from payoutlab.errors import UserError
from payoutlab.readers.containers import Source
from payoutlab.readers.layout import Layout
from payoutlab.readers.recognise import recognise

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp932"]
SEPARATORS = ",\t;|"
MAX_TITLE_LINES = 30


@dataclass(frozen=True)
class RawTable:
    """`query` gives `source_row`, `overflow`, and the cells as `cell_0`, `cell_1` and so on."""

    layout: Layout
    header: list[str]
    query: str
    separator: str = ""


def open_table(source: Source, scratch: Path) -> RawTable:
    path = source.path
    table = _parquet(path) if path.suffix.lower() == ".parquet" else _delimited(path, scratch)
    if table.layout.file_name_has not in source.name.lower():
        raise UserError(
            f"it looks like {table.layout.name}, whose header names no market. "
            f"Keep '{table.layout.file_name_has}' in the file's name if that is its market."
        )
    return table


def _parquet(path: Path) -> RawTable:
    header = pq.read_schema(path).names
    cells = ", ".join(f"#{position + 1} as cell_{position}" for position in range(len(header)))
    query = f"""
        select file_row_number + 1 as source_row, null::varchar as overflow, {cells}
        from read_parquet({file_literal(path)}, hive_partitioning = false, file_row_number = true)
    """
    return RawTable(recognise([header])[1], header, query)


def _delimited(path: Path, scratch: Path) -> RawTable:
    decoded = charset_normalizer.from_path(path, cp_isolation=ENCODINGS, threshold=1).best()
    if decoded is None:
        raise UserError("it is not text in UTF-8, UTF-16, GBK or Shift-JIS.")
    lines = io.StringIO(str(decoded), newline=None)
    top = list(islice(lines, MAX_TITLE_LINES))
    candidates = [
        next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        for line in top
        for separator in SEPARATORS
    ]
    position, layout = recognise(candidates)
    header_line, separator = divmod(position, len(SEPARATORS))
    header = candidates[position]

    body = scratch / "body.csv"
    with body.open("w", encoding="utf-8", newline="") as file:
        # DuckDB passes over empty lines, which would put the row numbers in messages off.
        for part in (top[header_line + 1 :], lines):
            file.writelines(" \n" if line == "\n" else line for line in part)
    columns = {f"cell_{position}": "varchar" for position in range(len(header))}
    query = f"""
        select ordinality + {header_line + 1} as source_row, * exclude (ordinality)
        from read_csv(
            {file_literal(body)}, columns = {columns | {"overflow": "varchar"}},
            delim = {literal(SEPARATORS[separator])}, quote = '"', escape = '"', header = false,
            auto_detect = false, null_padding = true, parallel = false, hive_partitioning = false
        ) with ordinality
    """
    return RawTable(layout, header, query, SEPARATORS[separator])
