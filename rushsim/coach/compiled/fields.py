"""The numba types of a compiled coach's `self`, `view` and `orders`: named places in memory.

numba's own records would not do. They cannot be read-only or have methods, and they check neither
the shape nor the kind of what is assigned to them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import cgutils
from numba.core.datamodel import models
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer, infer_getattr
from numba.extending import (
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    overload_attribute,
    overload_method,
    register_model,
)
from numba.np.arrayobj import populate_array

from rushsim.coach.compiled.mistakes import mistake
from rushsim.playbook.names import suggest

Places = Mapping[str, tuple[Any, ...]]  # a dtype and an offset by name, as in `dtype.fields`
Functions = Mapping[str, Callable[..., Any]]

OPTIONS = {"boundscheck": True}  # of all code that runs for a coach
_ADDRESSES = types.UniTuple(types.int64, 2)


@dataclass
class Members:
    """What a type offers. Its value is two addresses: of its `places`, and of its `parts`."""

    label: str  # how the author spells it
    places: Places = field(default_factory=dict)
    parts: Mapping[str, "Fields"] = field(default_factory=dict)
    methods: Functions = field(default_factory=dict)
    properties: Functions = field(default_factory=dict)
    texts: Mapping[str, str] = field(default_factory=dict)
    lacking: Mapping[str, str] = field(default_factory=dict)  # by name: why it is not here
    advice: str = ""  # for any other name that is not
    is_writable: bool = False
    words: Any = None  # what the coach's strings mean, for the methods


class Fields(types.Type):  # type: ignore[misc]
    def __init__(self, members: Members, key: str) -> None:
        self.members = members
        super().__init__(f"{members.label}_{key}")

    def type_of(self, name: str) -> Any:
        members = self.members
        if name in members.parts:
            return members.parts[name]
        if name in members.texts:
            return types.literal(members.texts[name])
        if name not in members.places:
            known = [*members.places, *members.parts, *members.methods, *members.properties]
            fix = members.lacking.get(name) or f"{suggest(name, known)} {members.advice}".strip()
            raise mistake(f"`{members.label}` has no `{name}` in compiled code. {fix}")
        dtype = members.places[name][0]
        item = numba.from_dtype(dtype.base)
        if not dtype.shape:
            return item
        return types.Array(item, len(dtype.shape), "C", readonly=not members.is_writable)


def fields_type(members: Members, key: str) -> Fields:
    """It has a class of its own, since numba keeps methods by class."""
    kind = type("Fields", (Fields,), {})
    register_model(kind)(lambda manager, _: models.UniTupleModel(manager, _ADDRESSES))
    how = {"strict": False, "prefer_literal": True, "jit_options": OPTIONS}
    for declare, functions in (
        (overload_method, members.methods),
        (overload_attribute, members.properties),
    ):
        for name, function in functions.items():
            declare(kind, name, **how)(_always(function))
    made: Fields = kind(members, key)
    return made


def _always(function: Callable[..., Any]) -> Callable[..., Any]:
    return wraps(function)(lambda *arguments, **keywords: function)


def maker_of(kind: Fields) -> Any:
    """A compiled function that makes one from its two addresses."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return cgutils.pack_array(builder, values)

    return intrinsic(lambda context, places, parts: (kind(types.int64, types.int64), emit))


def reader_of(dtype: np.dtype[Any], which: int) -> Any:
    """A compiled function that gives the record at the first or second address of a `Fields`."""
    record = numba.from_dtype(dtype)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = builder.extract_value(values[0], which)
        return builder.inttoptr(address, context.get_value_type(record))

    return intrinsic(lambda context, fields: (record(fields), emit))


@infer_getattr
class _Attributes(AttributeTemplate):  # type: ignore[misc]
    key = Fields

    def generic_resolve(self, kind: Fields, name: str) -> Any:
        return kind.type_of(name)


@infer
class _Items(AbstractTemplate):  # type: ignore[misc]
    """`self.model["weights"]`."""

    key = "static_getitem"

    def generic(self, arguments: Any, keywords: Any) -> Any:
        kind, name = arguments
        if isinstance(kind, Fields) and isinstance(name, str):
            return kind.type_of(name)(kind, types.literal(name))
        return None


def _pointer(context: Any, builder: Any, kind: Fields, value: Any, name: str) -> Any:
    dtype, offset = kind.members.places[name][:2]
    address = builder.add(
        builder.extract_value(value, 0), context.get_constant(types.int64, offset)
    )
    item = context.get_data_type(numba.from_dtype(dtype.base))
    return builder.inttoptr(address, item.as_pointer())


def _get(context: Any, builder: Any, kind: Fields, value: Any, name: str) -> Any:
    wanted = kind.type_of(name)
    if isinstance(wanted, Fields):
        return cgutils.pack_array(builder, [builder.extract_value(value, 1)] * 2)
    if name in kind.members.texts:
        return context.get_dummy_value()  # a literal's type holds its value
    pointer, dtype = _pointer(context, builder, kind, value, name), kind.members.places[name][0]
    if not dtype.shape:
        return context.unpack_value(builder, wanted, pointer)
    # With constant shapes, most checks of bounds are settled by the compiler.
    strides = [dtype.base.itemsize * int(np.prod(dtype.shape[k + 1 :])) for k in range(wanted.ndim)]
    shape, strides = (
        [context.get_constant(types.intp, each) for each in sizes]
        for sizes in (dtype.shape, strides)
    )
    array = context.make_array(wanted)(context, builder)
    populate_array(array, pointer, shape, strides, dtype.base.itemsize, meminfo=None)
    return array._getvalue()


def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return _get(context, builder, signature.args[0], *values)


def _overwrite(array: Any, values: Any) -> None:
    array[:] = values


def _set(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    (kind, given), (fields, value) = signature.args, values
    wanted = kind.type_of(name)
    if isinstance(wanted, types.Array):
        array = _get(context, builder, kind, fields, name)
        context.compile_internal(builder, _overwrite, types.none(wanted, given), [array, value])
    else:
        pointer = _pointer(context, builder, kind, fields, name)
        context.pack_value(builder, wanted, context.cast(builder, value, given, wanted), pointer)


lower_getattr_generic(Fields)(_get)
lower_builtin("static_getitem", Fields, types.StringLiteral)(_get_item)
lower_setattr_generic(Fields)(_set)
