"""Array types, and copies of records at the speed of bytes."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rushsim.engine.model.records import Records, dtype_of

Array = NDArray[Any]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Seeds = NDArray[np.uint64]
Model = dict[str, Array]
Rows = Ints | Bools | slice | Sequence[int]


def raw(records: Records) -> Array:
    """The same memory as opaque items: numpy copies a record field by field, and these at once."""
    return records.view(f"V{records.itemsize}")


def _as_records(items: Array, dtype: np.dtype[Any]) -> Records:
    """`view` and `np.empty` would go through every field, which takes longer than a small copy."""
    return np.ndarray(items.shape, dtype, items)


def unfilled(record: type, count: int) -> Records:
    dtype = dtype_of(record)
    return np.ndarray(count, dtype, np.empty(count * dtype.itemsize, np.uint8))


def copied(records: Records) -> Records:
    return _as_records(raw(records).copy(), records.dtype)


def picked(records: Records, rows: Ints) -> Records:
    return _as_records(raw(records)[rows], records.dtype)


def joined(record: type, parts: Sequence[Records]) -> Records:
    if len(parts) == 1:
        return parts[0]
    items = np.concatenate([raw(part) for part in (unfilled(record, 0), *parts)])
    return _as_records(items, dtype_of(record))


def waves(rows: Ints, size: int) -> Iterator[Ints]:
    """The rows in order, `size` at a time."""
    return (rows[first : first + size] for first in range(0, len(rows), size))


def bits(masks: Array, count: int) -> Bools:
    """Bit masks spread over a last axis."""
    return (masks[..., None] >> np.arange(count) & 1).astype(bool)
