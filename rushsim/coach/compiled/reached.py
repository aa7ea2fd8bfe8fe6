"""All that a coach's methods reach: his helper functions, and the values that numba would freeze.

It runs as copies of those functions. So every one of them has its indices checked, none comes
from a stale cache of its own, and the `description` covers all that is compiled.
"""

import builtins
import dis
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, EnumType
from functools import lru_cache
from types import CellType, CodeType, EllipsisType, FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.extending import is_jitted

from rushsim.coach.loading.values import SCALARS, Describer

# numba has its own versions of what is in these.
_STANDARD = ("builtins", "cmath", "math", "operator", "_operator", "heapq", "_heapq", "random")
_LIBRARIES = (*_STANDARD, "numba", "numpy")


class _Helper(NamedTuple):
    number: int


class _Module(dict[str, Any]):
    """The members of a module that the code names."""


def python_of(function: Any) -> Any:
    """Without numba's decorator, if it has one."""
    return function.py_func if is_jitted(function) else function


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


@lru_cache(maxsize=256)
def _dotted_names(code: CodeType) -> list[list[str]]:
    """Each variable from outside the function that it reads, with the attributes that follow."""
    found: list[list[str]] = []
    for part in _codes(code):
        is_open = False
        for step in dis.get_instructions(part):
            is_free = step.opname == "LOAD_DEREF" and step.argval in code.co_freevars
            if step.opname == "LOAD_GLOBAL" or is_free:
                found.append([step.argval])
                is_open = True
            elif is_open and step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
                found[-1].append(step.argval)
            elif step.opname != "EXTENDED_ARG":
                is_open = False
    return found


def _library_name(thing: Any) -> str | None:
    if isinstance(thing, ModuleType):
        return thing.__name__ if thing.__name__.partition(".")[0] in _LIBRARIES else None
    name = str(getattr(thing, "__name__", ""))
    home = "numpy" if isinstance(thing, np.ufunc) else str(getattr(thing, "__module__", ""))
    is_there = getattr(sys.modules.get(home), name, None) is thing
    return f"{home}.{name}" if home.partition(".")[0] in _LIBRARIES and is_there else None


class Reached:
    def __init__(self) -> None:
        self.functions: list[FunctionType] = []
        self.fast_math: list[Any] = []  # by function, as its decorator said
        self.names: set[str] = set()  # of attributes, among others
        self.texts: set[str] = set()
        self.description: list[object] = []
        self.unknown: list[object] = []  # what cannot be described, such as a jitclass
        self._uses: list[dict[str, Any]] = []  # by function

    def add(self, given: Any) -> int:
        """Take in a function and what it reaches, and return its number."""
        function = python_of(given)
        if function in self.functions:
            return self.functions.index(function)
        number, code = len(self.functions), function.__code__
        self.functions.append(function)
        fast = getattr(given, "targetoptions", {}).get("fastmath", False)
        self.fast_math.append(fast)
        uses: dict[str, Any] = {}
        self._uses.append(uses)
        for part in _codes(code):
            self.names.update(part.co_names)
            constants = [each for each in part.co_consts if not isinstance(each, CodeType)]
            variables = part.co_names, part.co_varnames, part.co_freevars, part.co_cellvars
            calling = part.co_argcount, part.co_kwonlyargcount, part.co_flags
            self.description += [part.co_code, part.co_exceptiontable, variables, calling]
            self.description += map(self._described, constants)
        keywords = tuple((function.__kwdefaults__ or {}).items())
        self.description += [self._described((function.__defaults__, keywords)), Describer()(fast)]
        scope = vars(builtins) | function.__globals__
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            with suppress(ValueError):  # not assigned yet
                scope[name] = cell.cell_contents
        for name, *attributes in _dotted_names(code):
            if name in scope:
                self._use(uses, name, scope[name], attributes)
        return number

    def _use(self, uses: dict[str, Any], name: str, value: Any, attributes: list[str]) -> None:
        is_own = _library_name(value) is None
        if is_own and isinstance(value, ModuleType):
            members = uses.setdefault(name, _Module())
            if attributes and hasattr(value, attributes[0]):
                self._use(members, attributes[0], getattr(value, attributes[0]), attributes[1:])
        elif name in uses:
            return
        elif is_own and isinstance(python_of(value), FunctionType):
            uses[name] = _Helper(self.add(value))
            self.description.append((name, uses[name]))
        else:
            uses[name] = value.copy() if isinstance(value, np.ndarray) else value
            self.description.append((name, self._described(value)))

    def _described(self, value: Any) -> object:
        if isinstance(value, str):
            self.texts.add(value)
        if isinstance(
            value, (*SCALARS, EllipsisType, Enum, np.generic, np.dtype, slice, types.Type)
        ):
            return repr(value)
        if isinstance(value, np.ndarray):
            return Describer()(value), value.dtype.descr
        if isinstance(value, tuple):
            return getattr(value, "_fields", ()), [self._described(each) for each in value]
        if isinstance(value, frozenset):
            return sorted(repr(self._described(each)) for each in value)
        if isinstance(value, EnumType):
            return repr(value.__members__), issubclass(value, int)
        if name := _library_name(value):
            return name
        self.unknown.append(value)
        return id(value)

    def copies(self, wrap: Callable[[FunctionType, int], Any]) -> list[Any]:
        """By number: a copy of each function, which calls the others as `wrap` returns them."""
        made = [_copy_of(function) for function in self.functions]
        wrapped = [wrap(function, number) for number, function in enumerate(made)]

        def swapped(value: Any) -> Any:
            if isinstance(value, _Module):
                module = ModuleType("module")
                vars(module).update({name: swapped(each) for name, each in value.items()})
                return module
            return wrapped[value.number] if isinstance(value, _Helper) else value

        for function, uses in zip(made, self._uses, strict=True):
            cells = dict(
                zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
            )
            for name, value in uses.items():
                if name in cells:
                    cells[name].cell_contents = swapped(value)
                else:
                    function.__globals__[name] = swapped(value)
        return wrapped


def _copy_of(function: FunctionType) -> FunctionType:
    code, scope = function.__code__, dict(function.__globals__)
    cells = tuple(CellType() for _ in code.co_freevars)
    made = FunctionType(code, scope, function.__name__, function.__defaults__, cells)
    made.__kwdefaults__ = function.__kwdefaults__
    return made
