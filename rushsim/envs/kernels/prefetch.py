"""Asking memory for a game ahead of its turn.

A large batch does not fit in a core's cache, and a policy empties that between steps. A tick reads
a game in no order that the processor could foresee, and would wait for each line of it in turn.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload

from rushsim.engine.jit import inlined
from rushsim.engine.model.records import Records, dtype_of
from rushsim.engine.model.state import Game

_LINE = 64  # bytes
_BUSY_BYTES = dtype_of(Game).itemsize - dtype_of(Game)["events"].itemsize  # they are last, and idle
_TO_READ, _INTO_SECOND_CACHE, _DATA = 0, 2, 1  # the arguments of `llvm.prefetch`


@intrinsic  # type: ignore[untyped-decorator]
def _instruction(typing: Any, address: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        pointer = builder.inttoptr(arguments[0], ir.IntType(8).as_pointer())
        values = [pointer, *map(ir.IntType(32), (_TO_READ, _INTO_SECOND_CACHE, _DATA))]
        kind = ir.FunctionType(ir.VoidType(), [value.type for value in values])
        function = builder.module.declare_intrinsic("llvm.prefetch", [pointer.type], kind)
        builder.call(function, values)

    return types.void(types.uintp), build


def _fetch(address: int) -> None:
    """Only a hint, which does nothing with the JIT off."""


overload(_fetch, jit_options={"forceinline": True})(
    lambda address: lambda address: _instruction(address)
)


@inlined
def prefetch(games: Records, slot: int) -> None:
    first = int(games.ctypes.data) + slot * games.itemsize
    for offset in range(0, _BUSY_BYTES, _LINE):
        _fetch(first + offset)
