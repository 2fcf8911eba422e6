"""Store filings by the thousand, each batch as one load that remembers its files."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from zipfile import ZipFile

import duckdb

from payoutlab.inputs.schema import INPUTS
from payoutlab.inputs.store import write_members
from payoutlab.readers import cells
from payoutlab.readers.file_names import readable_name
from payoutlab.readers.filings import edinet, tdnet
from payoutlab.readers.filings.filing import Filing
from payoutlab.readers.filings.split_notes import first_announcements
from payoutlab.readers.layout import Output, same_names
from payoutlab.readers.reading import DAMAGE, Reading, count_rows, refusing_damage
from payoutlab.readers.rows import write_input
from payoutlab.warehouse.sql import connect, create_from_json, file_literal, literal

READERS: dict[str, Callable[[Path], Filing]] = {
    tdnet.LAYOUT: tdnet.read,
    edinet.LAYOUT: edinet.read,
}


def layout_of(path: Path) -> str | None:
    """None for a file that is no filing, or is too damaged to tell."""
    with suppress(OSError, *DAMAGE):
        if path.suffix.lower() != ".zip":
            if tdnet.is_its_member(path.as_posix()):
                return tdnet.LAYOUT
            with path.open("rb") as file:
                start = file.read(len(edinet.FIRST_BYTES))
            return edinet.LAYOUT if start == edinet.FIRST_BYTES else None
        with ZipFile(path) as archive:
            for source in (tdnet, edinet):
                if any(map(source.is_its_member, archive.namelist())):
                    return source.LAYOUT
    return None


@dataclass
class Batch:
    layout: str
    paths: dict[str, Path] = field(default_factory=dict)
    filings: list[Filing] = field(default_factory=list)

    def add(self, path: Path, sha256: str) -> None:
        with refusing_damage():
            self.filings.append(READERS[self.layout](path))
        self.paths[sha256] = path

    @property
    def sha256(self) -> str:
        return hashlib.sha256("".join(sorted(self.paths)).encode()).hexdigest()

    def write(self, target: Path) -> Reading:
        """A row's `source_row` is its filing's place in the batch."""
        names = [readable_name(path) for path in self.paths.values()]
        reading = Reading(layouts=[self.layout])
        problems = []
        with connect() as connection:
            connection.execute(Path(cells.__file__).with_suffix(".sql").read_text("utf-8"))
            for name, spec in INPUTS.items():
                rows = [
                    row | {"source_row": place}
                    for place, filing in enumerate(self.filings, 1)
                    for input_name, row in filing.rows
                    if input_name == name
                ]
                if not rows:
                    continue
                if name == "splits":
                    rows = first_announcements(rows)
                columns = spec.columns | {"source_row": "bigint", "unreadable": "varchar"}
                create_from_json(connection, "typed", columns, rows)
                file = target / f"{name}.0.parquet"
                write_input(connection, name, [Output(name, same_names(*spec.columns))], file)
                _name_bad_filings(connection, names, file)
                reading.rows[name], bad, problem = count_rows(connection, file, "problem")
                reading.quarantined_rows += bad
                problems += [problem] if problem else []
        write_members(target, dict(zip(self.paths, names, strict=True)))
        if corrections := sum(filing.is_correction for filing in self.filings):
            reading.remarks.append(f"{corrections:,} correction(s) dated by their own day")
        if problems:
            reading.remarks.append(
                f"{reading.quarantined_rows:,} quarantined (the first is in {problems[0]})"
            )
        return reading


def _name_bad_filings(connection: duckdb.DuckDBPyConnection, names: list[str], file: Path) -> None:
    """The load's own name does not tell which filing a quarantined row came from."""
    places = [{"source_row": place, "file": name} for place, name in enumerate(names, 1)]
    create_from_json(connection, "filings", {"source_row": "bigint", "file": "varchar"}, places)
    connection.execute(f"""
        copy (
            select * exclude (file) replace (file || ': ' || problem as problem)
            from read_parquet({file_literal(file)}, hive_partitioning = false)
            inner join filings using (source_row)
            order by all
        ) to {literal(file)} (format parquet, use_tmp_file true)
    """)
