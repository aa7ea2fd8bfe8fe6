"""Annotated classes as numpy records, so that one declaration serves numba and mypy."""

from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Records = NDArray[Any]
"""An array of records. A lone record travels as an array of one, which numba takes faster."""

Seed = Annotated[int, np.uint64]
Long = Annotated[int, np.int64]
Short = Annotated[int, np.int16]

_SCALARS: dict[type, type] = {float: np.float32, int: np.int32, bool: np.bool_}


def _field(hint: Any) -> tuple[Any, tuple[int, ...]]:
    """`Annotated[list[T], shape]` is a fixed-size array and `Annotated[int, type]` a sized int."""
    if get_origin(hint) is list:
        return _field(get_args(hint)[0])
    if get_origin(hint) is not Annotated:
        return _SCALARS.get(hint) or dtype_of(hint), ()
    base, *extra = get_args(hint)
    if get_origin(base) is list:
        return _field(base)[0], tuple(extra)
    return extra[0], ()


@cache
def dtype_of(record: type) -> np.dtype[Any]:
    """The record's dtype. It is always the same object, which numba looks up by identity."""
    hints = get_type_hints(record, include_extras=True)
    fields = [(name, *_field(hint)) for name, hint in hints.items()]
    return np.dtype((np.record, np.dtype(fields, align=True)))


def new(record: type, count: int | tuple[int, ...] = 1) -> Records:
    """An array of zeroed records."""
    return np.zeros(count, dtype_of(record))
