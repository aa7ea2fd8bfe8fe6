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
        return _SCALARS.get(hint) or _layout(hint), ()
    base, *extra = get_args(hint)
    if get_origin(base) is list:
        return _field(base)[0], tuple(extra)
    return extra[0], ()


def _layout(record: type) -> np.dtype[Any]:
    hints = get_type_hints(record, include_extras=True)
    return np.dtype([(name, *_field(hint)) for name, hint in hints.items()], align=True)


def _with_attributes(dtype: np.dtype[Any]) -> np.dtype[Any]:
    """The same layout as `np.record`s, so that kernels also run with the JIT off.

    numpy forgets a record's alignment, hence the offsets are worked out first.
    """
    if dtype.subdtype:
        return np.dtype((_with_attributes(dtype.base), dtype.shape))
    if not dtype.fields:
        return dtype
    layout = {
        "names": list(dtype.fields),
        "formats": [_with_attributes(field[0]) for field in dtype.fields.values()],
        "offsets": [field[1] for field in dtype.fields.values()],
        "itemsize": dtype.itemsize,
    }
    return np.dtype((np.record, np.dtype(layout, align=True)))  # type: ignore[call-overload]


@cache
def dtype_of(record: type) -> np.dtype[Any]:
    """The record's dtype. It is always the same object, which numba looks up by identity."""
    return _with_attributes(_layout(record))


def new(record: type, count: int | tuple[int, ...] = 1) -> Records:
    """An array of zeroed records."""
    return np.zeros(count, dtype_of(record))
