"""CSV files in which text stays text."""

import codecs
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from rushsim.runs.tables.columns import table

FORMULA = r"^(\s*[=+\-@]|[\t\r])"  # how a cell that a spreadsheet would evaluate begins


def _as_text(column: pa.ChunkedArray) -> pa.ChunkedArray:
    if column.type != pa.string():
        return column
    return pc.replace_substring_regex(column, FORMULA, r"'\1", max_replacements=1)


def write_csv(path: Path, chunks: Iterable[pa.Table]) -> None:
    """Text that looks like a formula gets an apostrophe in front."""
    with path.open("wb") as file:
        file.write(codecs.BOM_UTF8)  # Excel reads accents only with it
        for number, rows in enumerate(chunks):
            safe = table(dict(zip(rows.column_names, map(_as_text, rows.columns), strict=True)))
            pyarrow.csv.write_csv(safe, file, pyarrow.csv.WriteOptions(include_header=not number))


def write_records(path: Path, records: Sequence[Mapping[str, Any]]) -> None:
    """A small table whose first record has every column."""
    write_csv(path, [pa.Table.from_pylist(records)])
