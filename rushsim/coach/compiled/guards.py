"""Checks that numba leaves out even when it checks bounds, added to a coach's typed code."""

import operator
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import ir
from numba.core.ir_utils import get_definition, guard
from numba.core.rewrites import Rewrite, register_rewrite
from numba.np.numpy_support import as_dtype

from rushsim.coach.compiled.fields import Fields
from rushsim.coach.compiled.mistakes import mistake
from rushsim.coach.compiled.words import is_text

GUARDED = __name__  # the `__module__` of the functions to which these apply
_INPUTS: dict[Any, int] = {np.clip: 3, np.round: 2, np.around: 2}  # before `out`, as is `nin`
_COMPARISONS = operator.eq, operator.ne, operator.is_, operator.is_not, operator.contains
_NONE_IN_PYTHON = "holder", "ball_target", "called", "formation", "opponent_formation"
_NOT_A_WORD = (
    "This is a number in compiled code, so it never equals a string. Compare it with a code such "
    "as `rushsim.Phase.LIVE`, or with a number that `load` took from the book."
)


@numba.njit  # type: ignore[untyped-decorator]
def _check_fits(array: Any, out: Any) -> None:
    fits = array.ndim <= out.ndim
    for axis in range(1, min(array.ndim, out.ndim) + 1):
        fits &= array.shape[-axis] == out.shape[-axis] or array.shape[-axis] == 1
    if not fits:
        raise ValueError("An array does not have the shape of the one that it is written into.")


@register_rewrite("after-inference")
class _Guards(Rewrite):  # type: ignore[misc]
    def __init__(self, state: Any) -> None:
        self.state = state

    def match(self, function: Any, block: Any, typemap: Any, calltypes: Any) -> bool:
        """It changes the block there and then, so there is never anything to `apply`."""
        if function.func_id.func.__module__ == GUARDED:
            block.body = [each for line in block.body for each in (*self._guards(line), line)]
        return False

    def _type(self, variable: Any) -> Any:
        return self.state.typemap[variable.name]

    def _guards(self, statement: Any) -> list[Any]:
        value = statement.value if isinstance(statement, ir.Assign) else None
        operation = getattr(value, "op", None)
        if isinstance(statement, ir.SetAttr) and isinstance(self._type(statement.target), Fields):
            self._check_assignment(statement)
        elif operation and isinstance(self._type(statement.target), types.NumpyFlatType):
            raise mistake("`flat` does not check its indices. Use `ravel()`.", statement.loc)
        elif operation == "binop":
            self._check_comparison(statement.value)
        elif operation == "inplace_binop":
            return self._shape_checks([statement.value.rhs], [statement.value.lhs])
        elif operation == "call":
            call = statement.value
            callee = getattr(self._type(call.func), "typing_key", None)
            if count := callee.nin if isinstance(callee, np.ufunc) else _INPUTS.get(callee):
                given = [*call.args, *(each for name, each in call.kws if name != "out")]
                outs = [each for name, each in call.kws if name == "out"]
                return self._shape_checks(given[:count], given[count:] + outs)
        return []

    def _shape_checks(self, inputs: list[Any], outs: list[Any]) -> list[Any]:
        """Statements that call `_check_fits` for each pair of arrays."""
        state, statements = self.state, []
        for pair in ((each, out) for each in inputs for out in outs):
            kinds, scope, place = tuple(map(self._type, pair)), pair[1].scope, pair[1].loc
            if all(isinstance(kind, types.Array) for kind in kinds):
                check, nothing = scope.make_temp(place), scope.make_temp(place)
                state.typemap[check.name] = kind = types.Dispatcher(_check_fits)
                state.typemap[nothing.name] = types.none
                call = ir.Expr.call(check, list(pair), (), place)
                state.calltypes[call] = kind.get_call_type(state.typingctx, kinds, {})
                statements.append(ir.Assign(ir.Global("check", _check_fits, place), check, place))
                statements.append(ir.Assign(call, nothing, place))
        return statements

    def _check_comparison(self, test: Any) -> None:
        """A simple coach's words and None are numbers here, and numba would let them be unequal."""
        if test.fn not in _COMPARISONS:
            return
        for number, other in ((test.lhs, test.rhs), (test.rhs, test.lhs)):
            kind = self._type(other)
            kinds = (
                list(kind) if isinstance(kind, types.BaseTuple) else [getattr(kind, "dtype", kind)]
            )
            if isinstance(self._type(number), types.Integer):
                if any(map(is_text, kinds)):
                    raise mistake(_NOT_A_WORD, test.loc)
                source = guard(get_definition, self.state.func_ir, number)
                if types.none in kinds and getattr(source, "attr", "") in _NONE_IN_PYTHON:
                    raise mistake("This is never None in compiled code. Test for -1.", test.loc)

    def _check_assignment(self, statement: Any) -> None:
        """numba would cast the value to whatever `self.x` is."""
        kind, given = self._type(statement.target), self._type(statement.value)
        members, name = kind.members, statement.attr
        if not members.is_writable or name not in members.places:
            raise mistake(f"`{members.label}.{name}` cannot be changed.", statement.loc)
        dtype, item = members.places[name][0], types.unliteral(getattr(given, "dtype", given))
        fits = isinstance(item, types.Number | types.Boolean)
        fits = fits and getattr(given, "ndim", 0) <= len(dtype.shape)
        if not fits or not np.can_cast(as_dtype(item), dtype.base, "same_kind"):
            held = f"an array of {dtype.base}" if dtype.shape else dtype
            problem = f"is {held}, as `__init__` made it, and cannot take {types.unliteral(given)}"
            raise mistake(f"`self.{name}` {problem}.", statement.loc)
        del self.state.calltypes[statement]
        self.state.calltypes[statement] = types.none(kind, given)
