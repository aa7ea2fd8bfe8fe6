"""Calls of compiled functions by their addresses.

numba copies a callee into its caller and optimizes both again. Called by address, the engine and
a coach are each compiled and cached without the other.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from rushsim.engine.model.records import dtype_of

_functions: dict[int, Any] = {}  # by address, which is good only while they live


@cache
def records(record: type, axes: int = 1) -> Any:
    """The numba type of an array of those records."""
    return types.Array(numba.from_dtype(dtype_of(record)), axes, "C")


SLOTS = types.int64[::1]


class Routine:
    """A kind of function. A kernel runs one with `call(address, (arguments, ...))`."""

    def __init__(self, returns: Any, *arguments: Any) -> None:
        self.returns, self.arguments = returns, arguments
        self.call = self._caller()

    def address_of(self, function: Any) -> int:
        """Compiles or loads it first, if need be."""
        address = id(function)
        if not numba.config.DISABLE_JIT:
            function.compile(self.arguments)
            result = function.overloads[self.arguments]
            assert result.signature.return_type == self.returns
            address = result.library.get_pointer_to_function(result.fndesc.llvm_func_name)
        _functions[address] = function
        return address

    def _caller(self) -> Callable[[int, tuple[Any, ...]], Any]:
        returns, kinds = self.returns, self.arguments

        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            convention = context.call_conv
            pointer = ir.PointerType(convention.get_function_type(returns, kinds))
            function = builder.inttoptr(values[0], pointer)
            arguments = cgutils.unpack_tuple(builder, values[1])
            status, result = convention.call_function(builder, function, returns, kinds, arguments)
            with cgutils.if_unlikely(builder, status.is_error):
                convention.return_status_propagate(builder, status)
            return result

        def typed(context: Any, address: Any, arguments: Any) -> Any:
            return returns(types.int64, types.Tuple(kinds)), emit

        def call(address, arguments):  # type: ignore[no-untyped-def]
            return _functions[address](*arguments)

        jump = intrinsic(typed)
        overload(call, jit_options={"forceinline": True, "_nrt": False})(
            lambda address, arguments: lambda address, arguments: jump(address, arguments)
        )
        return call
