"""A coach's `self` and `model` as records, so that compiled code finds each part at an offset."""

import inspect
from collections.abc import Mapping
from contextlib import suppress
from types import FunctionType
from typing import Any

import numpy as np

from rushsim.coach.arrays import Array
from rushsim.coach.base import HOOKS, CompiledCoach, defines
from rushsim.coach.compiled.reached import Reached, python_of
from rushsim.errors import RushsimError

MOST_MEMORY = 1 << 18  # bytes for each game; a run keeps up to 1,024 games at once
_NUMBERS = "It can use numbers, and arrays of numbers with 32 or 64 bits for a float."


def _as_array(value: object) -> Array | None:
    if isinstance(value, int | float | list | tuple | range | np.generic | np.ndarray):
        with suppress(ValueError):  # rows of different lengths
            array = np.asarray(value)
            if array.dtype.char in "?bhilqBHILQfd":
                return array
    return None


def _record_of(arrays: Mapping[str, Array]) -> Array:
    layout = [(name, each.dtype.newbyteorder("="), each.shape) for name, each in arrays.items()]
    record = np.zeros(1, np.dtype(layout, align=True))
    for name, each in arrays.items():
        record[name] = each
    return record


def _kind_of(value: object) -> str:
    return f"It is {getattr(value, 'dtype', type(value).__name__)}. {_NUMBERS}"


class CoachLayout:
    """What his methods name, and no more."""

    def __init__(self, coach: CompiledCoach, model: Any) -> None:
        self.coach, self.given_model = coach, model
        self.addresses: dict[str, int] = {}  # by hook, once he is compiled
        self.code = Reached()
        self.methods: dict[str, int] = {}  # numbers in `code`
        self.static: set[str] = set()  # the methods that take no `self`
        self.texts: dict[str, str] = {}
        self.lacking: dict[str, str] = {}  # by name: why compiled code cannot have it
        self.hooks = [hook for hook in HOOKS if defines(type(coach), hook)]
        self._attributes: dict[str, Array] = {}
        seen, names = {"model"}, set(self.hooks)
        while names := names - seen:
            seen |= names
            for name in sorted(names):
                self._take(coach, name)
            names = set(self.code.names)
        self.memory = _record_of(self._attributes)  # as each game begins
        if self.memory.itemsize > MOST_MEMORY:
            raise RushsimError(
                f"Each game would get its own {self.memory.itemsize:,} bytes of `self`, and the "
                f"most is {MOST_MEMORY:,}. Return what all games share from `load`."
            )
        self.model_lacking: dict[str, str] = {}
        self.model = self._model_of(model)

    def _take(self, coach: CompiledCoach, name: str) -> None:
        try:
            value = inspect.getattr_static(coach, name)
        except AttributeError:
            return  # it is an attribute of something else
        if inspect.ismemberdescriptor(value):  # in `__slots__`
            value = getattr(coach, name, None)
        is_static = isinstance(value, staticmethod) or name in vars(coach)
        value = value.__func__ if isinstance(value, staticmethod) else value
        if isinstance(python_of(value), FunctionType):
            self.methods[name] = self.code.add(value)
            self.static |= {name} if is_static else set()
        elif name in HOOKS:
            raise RushsimError(f"`{name}` must be a plain method, and not {type(value).__name__}.")
        elif isinstance(value, str):
            self.texts[name] = value
        elif (array := _as_array(value)) is not None:
            self._attributes[name] = array
        else:
            self.lacking[name] = _kind_of(value)

    def _model_of(self, model: Any) -> Array:
        if model is not None and not isinstance(model, Mapping):
            wanted = "a dict of arrays and numbers"
            raise RushsimError(f"A compiled coach's model is {wanted}, not {type(model).__name__}.")
        arrays = {}
        for name, value in (model or {}).items():
            if isinstance(name, str) and name and (array := _as_array(value)) is not None:
                arrays[name] = array
            else:
                self.model_lacking[name] = _kind_of(value)
        record = _record_of(arrays)
        record.flags.writeable = False
        return record

    def __deepcopy__(self, memo: object) -> "CoachLayout":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return CoachLayout, (self.coach, self.given_model)
