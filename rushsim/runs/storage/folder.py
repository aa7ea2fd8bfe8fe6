"""A run folder's tables: a Parquet dataset for each.

A chunk is one file in each dataset. Its files are written aside and renamed into place with
`plays` last, so a chunk exists exactly when its `plays` file does.
"""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from rushsim.errors import RushsimError
from rushsim.playbook.names import quoted, suggest
from rushsim.runs.storage.migration import is_outdated, upgraded

TABLES = ("tracking", "events", "games", "plays")  # in the order in which they are committed
LOCK, PENDING = ".lock", ".pending"
REPLACEMENT = ".replacement"  # the run that is to overwrite the folder's, until it is finished
ROW_GROUP = 1 << 17  # so that reading one play's tracking skips most of its chunk

_NOISY = ("x", "y", "s", "a", "dir")  # tracking's columns that lz4 cannot shrink
_PART = re.compile(r"part-(\d{8})\.parquet")


def encode(rows: pa.Table) -> pa.Buffer:
    """A chunk's table as a Parquet file."""
    sink = pa.BufferOutputStream()
    pq.write_table(
        rows,
        sink,
        row_group_size=ROW_GROUP,
        compression={name: "none" if name in _NOISY else "lz4" for name in rows.column_names},
        use_dictionary=[field.name for field in rows.schema if pa.types.is_dictionary(field.type)],
        write_statistics=["game_id", "play_id"],
        write_batch_size=1 << 15,
        # Without Arrow's schema text reads back as strings, not as categories that differ by file.
        store_schema=False,
    )
    return sink.getvalue()


def chunk_path(folder: Path, name: str, number: int) -> Path:
    return folder / name / f"part-{number:08d}.parquet"


def chunk_numbers(folder: Path, name: str = "plays") -> list[int]:
    matches = (_PART.fullmatch(path.name) for path in (folder / name).glob("part-*"))
    return sorted(int(match[1]) for match in matches if match)


@contextmanager
def open_parquet(path: Path) -> Iterator[pq.ParquetFile]:
    try:
        # Given a path, Arrow would take a folder such as `run:1` for a URL.
        with pa.OSFile(os.fsencode(path)) as source, pq.ParquetFile(source) as file:
            yield file
    except (OSError, pa.ArrowException) as error:
        raise RushsimError(f"{path} is missing or damaged: {error}") from None


def check_columns(wanted: Sequence[str] | None, found: Sequence[str], where: object) -> None:
    for name in wanted or ():
        if name not in found:
            raise RushsimError(f"{where} has no column {quoted(name)}. {suggest(name, found)}")


def read_columns(folder: Path, name: str, number: int, columns: Sequence[str] | None) -> pa.Table:
    path = chunk_path(folder, name, number)
    with open_parquet(path) as file:
        if is_outdated(name, file.schema_arrow):
            rows = upgraded(name, file.read())
            check_columns(columns, rows.column_names, path)
            return rows.select(columns) if columns else rows
        check_columns(columns, file.schema_arrow.names, path)  # Arrow would leave them out
        rows = file.read(columns)
        # Any column may be null again, so that tables from all files join.
        return pa.Table.from_arrays(rows.columns, rows.column_names)
