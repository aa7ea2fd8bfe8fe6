"""The compiler's options, in one place."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload

from rushsim.engine.version import engine_version

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"error_model": "numpy", "nogil": True, "no_cfunc_wrapper": True}


def _narrowed(constant: Any) -> Any:
    if type(constant) is tuple:
        return tuple(map(_narrowed, constant))
    return np.float32(constant) if type(constant) is float else constant


def _single_precision(function: F) -> F:
    """Make the function's float literals float32: a float64 one widens all that it touches."""
    function.__code__ = function.__code__.replace(co_consts=_narrowed(function.__code__.co_consts))
    return function


def _inner(function: F, inline: bool) -> F:
    # Inner kernels allocate nothing, so they need no reference counts.
    compiler = numba.njit(no_cpython_wrapper=True, _nrt=False, forceinline=inline, **_OPTIONS)
    return cast(F, compiler(_single_precision(function)))


def kernel(function: F) -> F:
    """Compiled code that only other compiled code may call."""
    return _inner(function, inline=False)


def inlined(function: F) -> F:
    """A kernel that is small or hot enough to be copied into its callers."""
    return _inner(function, inline=True)


def entry(function: F, version: str = "", allocates: bool = True) -> F:
    """Compiled code that Python calls, cached on disk.

    numba watches only the function's own file, so the cached name carries a hash of the whole
    engine, the `version` of any other kernels that it calls, and whether bounds are checked.
    One that `allocates` no array is spared an atomic count for each slice that it takes.
    """
    name = function.__qualname__
    current = f"{name}__{engine_version()}{version}"
    function.__qualname__ = f"{current}_{int(bool(numba.config.BOUNDSCHECK))}"
    function, options = _single_precision(function), _OPTIONS | {"_nrt": allocates}
    try:
        compiled = numba.njit(cache=True, **options)(function)
    except RuntimeError:  # nowhere to write
        return cast(F, numba.njit(**options)(function))
    if not numba.config.DISABLE_JIT:
        module = function.__module__.rpartition(".")[2]
        for path in Path(compiled.stats.cache_path).glob(f"{module}.{name}__*.nb?"):
            if current not in path.name:
                with suppress(OSError):
                    path.unlink()
    return cast(F, compiled)


def lowest_bit(mask: int) -> int:
    """The position of the lowest set bit: sets of players are bit masks."""
    mask = int(mask)
    return (mask & -mask).bit_length() - 1


overload(lowest_bit)(lambda mask: lambda mask: np.int64(trailing_zeros(mask)))
