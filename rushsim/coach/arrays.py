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


def copied(records: Records) -> Records:
    return raw(records).copy().view(records.dtype)


def picked(records: Records, rows: Ints) -> Records:
    return raw(records)[rows].view(records.dtype)


def joined(record: type, parts: Sequence[Records]) -> Records:
    dtype = dtype_of(record)
    if len(parts) == 1:
        return parts[0]
    return np.concatenate([raw(part) for part in (np.empty(0, dtype), *parts)]).view(dtype)


def waves(rows: Ints, size: int) -> Iterator[Ints]:
    """The rows in order, `size` at a time."""
    return (rows[first : first + size] for first in range(0, len(rows), size))


def bits(masks: Array, count: int) -> Bools:
    """Bit masks spread over a last axis."""
    return (masks[..., None] >> np.arange(count) & 1).astype(bool)
