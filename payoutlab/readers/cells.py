"""Give a raw table's cells their types, and say which cell could not be read."""

from collections.abc import Sequence
from pathlib import Path

import duckdb

from payoutlab.inputs.schema import DATE, FLAG, TEXT
from payoutlab.messages.errors import UserError
from payoutlab.readers.file_names import only_match
from payoutlab.readers.markets import TIME_ZONES
from payoutlab.readers.numbering import ROW, text_of_table
from payoutlab.readers.spelling import Spelling, settle_spelling
from payoutlab.readers.tables import RawTable, cells_query
from payoutlab.warehouse.sql import connect, identifier, limit_memory, literal


def reading_connection(scratch: Path) -> duckdb.DuckDBPyConnection:
    connection = connect()
    connection.execute(f"set temp_directory = {literal(scratch / 'spill')}")
    limit_memory(connection, per_thread=600_000_000)
    return connection


def create_typed_view(connection: duckdb.DuckDBPyConnection, *tables: RawTable) -> set[int]:
    """Create the view `typed`: the layout's columns, `source_row` and `unreadable`.

    The tables are of one shape. Return the numbers of those that are not spelt as the rest are.
    """
    table = tables[0]
    connection.execute(Path(__file__).with_suffix(".sql").read_text("utf-8"))
    # This optimizer would run the slow parsers on every cell, not just where a plain cast fails.
    connection.execute("set disabled_optimizers = 'common_subexpressions'")
    cells = _create_named_view(connection, tables)
    stored = dict(
        connection.execute("select column_name, column_type from (describe named)").fetchall()
    )
    wanted = table.layout.columns
    written = {name: wanted[name] for name in cells if stored[name] == "VARCHAR"}
    spelling, spelt_otherwise = settle_spelling(connection, written, table.separator, len(tables))
    zone = f"(map {TIME_ZONES})[lower(trim(({table.layout.market})::varchar))]"

    values, complaints = [], []
    for name, kind in wanted.items():
        column = identifier(name)
        if name not in cells:
            values.append(f"null::{kind} as value_{name}")
            continue
        value = _parse(column, kind, stored[name], spelling, zone)
        values.append(f"{value} as value_{name}")
        if kind != TEXT:
            text = f"{column}::varchar"
            is_open = f"is_open_ended({text})" if kind == DATE else "false"
            mend = (
                f"if(has_offset({text}), ' (write the local date)', '')" if kind == DATE else "''"
            )
            complaints.append(
                f"when value_{name} is null and {column} is not null "
                f"and not is_blank({text}) and not {is_open} "
                f"then concat({literal(cells[name])}, ' is unreadable: ', {column}, {mend})"
            )
    columns = [f"value_{name} as {identifier(name)}" for name in wanted] + [
        f"is_unknown({identifier(name) if name in cells else 'null'}::varchar) "
        f"as {identifier(f'{name}_is_unknown')}"
        for name in table.layout.zero_if_blank
    ]
    is_kept = table.separator or len(table.layout.outputs) > 1 or len(tables) > 1
    connection.execute(f"""
        create {"table" if is_kept else "view"} typed as
        select
            source_row,
            {text_of_table([each.name for each in tables])} as file_name,
            {", ".join([*columns, *table.layout.from_file_name])},
            case
                when not is_blank(overflow) then 'the row has more cells than the header'
                {" ".join(complaints)}
            end as unreadable
        from (select *, {", ".join(values)} from named)
    """)
    return spelt_otherwise


def _create_named_view(
    connection: duckdb.DuckDBPyConnection, tables: Sequence[RawTable]
) -> dict[str, str]:
    """Name the cells and drop rows that hold no data. Return each column's name in the file."""
    table = tables[0]
    names = table.layout.names_for(table.header)
    positions = {name: names.index(name) for name in table.layout.columns if name in names}
    if repeated := [name for name in positions if names.count(name) > 1]:
        raise UserError(f"its header has the column {repeated[0]} twice.")
    cells = {name: table.header[position].strip() for name, position in positions.items()}
    # A `case` stops at the first test that settles it, where `and` would run all on every row.
    # Files joined end to end repeat their header.
    tests = [
        f"when trim({identifier(name)}) not in ('', {literal(cells[name])}) then true"
        for name in table.layout.required
    ]
    # Some vendors put labels and units in two more rows under the header.
    dates = [name for name, kind in table.layout.required.items() if kind == DATE]
    if dates:
        written = f"concat({', '.join(map(identifier, dates))})"
        is_label = rf"regexp_full_match(narrow({written}), '\D+')"
        tests.insert(0, f"when if({ROW} <= {table.header_row + 2}, {is_label}, false) then false")
    holds_data = f"case {' '.join(tests)} else false end" if table.separator else "true"
    # The market may be told from text that the header lacks, or that is in the file's name.
    texts = {name: "null" for name, kind in table.layout.columns.items() if kind == TEXT} | {
        name: text_of_table([only_match(each.name, pattern) for each in tables])
        for name, pattern in table.layout.from_file_name.items()
    }
    renamed = ", ".join(
        [f"cell_{at} as {identifier(name)}" for name, at in positions.items()]
        + [
            f"{text}::varchar as {identifier(name)}"
            for name, text in texts.items()
            if name not in positions
        ]
    )
    connection.execute(f"""
        create view named as
        from (select source_row, overflow, {renamed} from ({cells_query(tables)}))
        where {table.layout.keep_rows} and {holds_data}
    """)
    return cells


def _parse(column: str, kind: str, stored: str, spelling: Spelling, zone: str) -> str:
    """SQL for a cell's value. A plain cast comes first wherever it is safe, for speed."""
    text = f"{column}::varchar"
    if kind == TEXT:
        return f"nullif(trim({text}), '')"
    if kind == FLAG:
        return f"coalesce(try_cast({column} as boolean), written_flag({text}))"
    if kind == DATE:
        return _parse_date(column, stored, spelling.date_order, zone)
    number = f"try_cast({column} as double)"
    if stored == "VARCHAR" and spelling.has_decimal_comma:
        number = f"scaled_number(swap_marks(bare_number({column})))"
    elif stored == "VARCHAR":
        number = (
            f"coalesce({number}, if({column} is null, null, scaled_number(bare_number({column}))))"
        )
    return f"case when isfinite({number}) then {number} end"


def _parse_date(column: str, stored: str, order: str, zone: str) -> str:
    if "ZONE" in stored:
        return f"local_day({column}, {zone})"
    if stored.startswith(("DATE", "TIMESTAMP")):
        return f"{column}::date"
    text = f"{column}::varchar"
    is_elsewhere = f"has_offset({text}) and not is_local_time({text}, {zone})"
    return f"""case
        when {column} is null then null
        when if(strlen({text}) > 15, {is_elsewhere}, false)
            then [plausible(local_day(it, {zone})) for it in [instant({text})]][1]
        else coalesce(
            plausible(case
                when {text} like '____-__-__' or {text} like '____-__-__ %'
                    then try_cast(left({text}, 10) as date)
                when strlen({text}) = 8 then try_strptime({text}, '%Y%m%d')::date
            end),
            [plausible(written_date(it, '{order}')) for it in [bare_date({text})]][1]
        )
    end"""
