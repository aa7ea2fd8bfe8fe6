"""numpy arrays as Arrow columns and back, with no Python work per row.

Columns are built from buffers because `pyarrow.array` and `to_numpy` import pandas when it is
installed, which takes longer than a small run.
"""

import math
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Array = NDArray[Any]
Label = str | int | float | bool


def _bits(flags: Array) -> pa.Buffer:
    return pa.py_buffer(np.packbits(flags, bitorder="little"))


def pooled(shape: tuple[int, ...], dtype: type) -> Array:
    """An unfilled array in Arrow's memory, which is used again. numpy would ask for new pages."""
    return np.ndarray(shape, dtype, pa.allocate_buffer(math.prod(shape) * np.dtype(dtype).itemsize))


def numbers(values: Array, known: Array | None = None, dtype: type = np.int32) -> pa.Array:
    """A column that is null wherever `known` is false."""
    values = np.ascontiguousarray(values, dtype)
    buffers = [None if known is None else _bits(known), pa.py_buffer(values)]
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), values.size, buffers)


def strings(texts: Iterable[str]) -> pa.Array:
    encoded = [text.encode(errors="replace") for text in texts]
    offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(pa.string(), len(encoded), buffers)


class TextCodes:
    """The text for each code. Code -1, and a code whose text is empty, are null."""

    def __init__(self, texts: Iterable[str], dtype: type = np.int32) -> None:
        places: dict[str, int] = {}
        found = [places.setdefault(text, len(places)) if text else -1 for text in texts]
        self._places: Array = np.array([*found, -1], dtype)
        self._dictionary = strings(places)

    @classmethod
    def of(cls, codes: type[Enum], *more: str) -> "TextCodes":
        return cls([*(code.name.lower() for code in codes), *more])

    def __call__(self, codes: Array, copies: Array | int | None = None) -> pa.Array:
        """`copies` repeats each row of `codes`, after the look-up and so more cheaply."""
        places = self._places.take(codes)
        return self.at((places if copies is None else places.repeat(copies, axis=0)).ravel())

    def at(self, places: Array) -> pa.Array:
        """By place among the distinct texts, which is the code if there are no others."""
        known = places >= 0
        if not known.any():
            return pa.nulls(len(places), pa.string())
        indices = numbers(places, None if known.all() else known, places.dtype.type)
        return pa.DictionaryArray.from_arrays(indices, self._dictionary, safe=False)


def constant(value: Label, count: int) -> pa.Array:
    if isinstance(value, str):
        return TextCodes([value])(np.zeros(count, np.intp))
    return numbers(np.full(count, value), dtype=np.float64 if type(value) is float else np.int64)


def table(columns: Mapping[str, pa.Array]) -> pa.Table:
    return pa.Table.from_arrays(list(columns.values()), list(columns))


def labelled(rows: pa.Table, labels: Mapping[str, Label]) -> pa.Table:
    columns = dict(zip(rows.column_names, rows.columns, strict=True))
    return table(columns | {name: constant(value, len(rows)) for name, value in labels.items()})


def decoded(rows: pa.Table) -> pa.Table:
    """With text as plain strings, which is how it reads back from a file."""
    return table(
        {
            name: column.cast(pa.string()) if pa.types.is_dictionary(column.type) else column
            for name, column in zip(rows.column_names, rows.columns, strict=True)
        }
    )


def _joined(column: pa.ChunkedArray) -> pa.Array:
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()


def values_of(column: pa.ChunkedArray) -> Array:
    """A column of numbers without nulls."""
    return np.from_dlpack(_joined(column)) if len(column) else np.zeros(0, np.int32)


def codes_of(column: pa.ChunkedArray) -> tuple[Array, list[str]]:
    """A text column without nulls, as each row's place in a list of texts."""
    if not len(column):
        return np.zeros(0, np.int32), []
    coded = _joined(column if pa.types.is_dictionary(column.type) else column.dictionary_encode())
    return np.from_dlpack(coded.indices), coded.dictionary.to_pylist()
