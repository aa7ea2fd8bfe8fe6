"""Compiling a coach, once for all that could change his machine code."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import caching
from numba.core.errors import NumbaError, NumbaWarning, UnsupportedBytecodeError
from numba.extending import intrinsic

from rushsim.coach.compiled import methods
from rushsim.coach.compiled.entries import HOOK, VERSION, Program
from rushsim.coach.compiled.fields import OPTIONS, Fields, Members, Places, fields_type, maker_of
from rushsim.coach.compiled.guards import GUARDED
from rushsim.coach.compiled.layout import CoachLayout
from rushsim.coach.compiled.mistakes import mistake, shortened
from rushsim.coach.compiled.words import Words
from rushsim.engine.model.records import dtype_of
from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.playbook import cache_dir
from rushsim.playbook.names import fingerprint_of

_IN_PYTHON = "Stack him with a coach in Python for that."
_NOT_IN_VIEW = {
    "history": "Keep what he needs on `self` in `review`.",
    "motion": "`motion_start` has where it began.",
    "imagine": _IN_PYTHON,
    "choice_points": "Use `options`, `choices`, `steps`, `open_options` and `option_targets`.",
    **dict.fromkeys(("roles", "opponent_roles"), "Use `player(role)` and `players(group)`."),
    **dict.fromkeys(("book", "playbook", "opponent_playbook"), "`load` is given the book."),
}
_UNWRAPPED = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}  # Python never calls them
_compiled: dict[str, tuple[dict[str, int], CoachLayout | None]] = {}  # by key


def compile_hooks(layout: CoachLayout, words: Words) -> dict[str, int]:
    """The address of each hook that he has."""
    code = layout.code
    key = fingerprint_of(
        (engine_version(), VERSION, np.__version__),
        (code.description, layout.methods, sorted(layout.static), layout.texts),
        (layout.memory.dtype.descr, layout.model.dtype.descr),
        words.meanings(code.texts | set(layout.texts.values()) | {"team"}),
    )
    if key not in _compiled:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", NumbaWarning)  # they speak of our copies
                hooks = _hooks(layout, words, key)
                addresses = {name: HOOK.address_of(hook) for name, hook in hooks.items()}
        except (NumbaError, UnsupportedBytecodeError) as error:
            raise RushsimError(shortened(error, code.functions, key)) from None
        # What is unknown goes by its id, so it must outlive the key.
        _compiled[key] = addresses, layout if code.unknown else None
    return _compiled[key][0]


def _named(function: Any, name: str) -> Any:
    """Code from caches is linked by name, so two functions must never share one."""
    function.__module__, function.__qualname__ = GUARDED, name
    return function


def _hooks(layout: CoachLayout, words: Words, key: str) -> dict[str, Any]:
    def compiled(function: FunctionType, number: int) -> Any:
        options = OPTIONS | _UNWRAPPED | {"fastmath": layout.code.fast_math[number]}
        function = _named(function, f"{function.__name__}{number}_{key}")
        # Inlined, a helper knows the shapes of his arrays, and most checks of bounds fall away.
        return numba.njit(forceinline=True, **options)(function)

    functions = layout.code.copies(compiled)
    own = {
        name: _without_self(functions[number]) if name in layout.static else functions[number]
        for name, number in layout.methods.items()
    }
    makers = list(map(maker_of, _types(layout, own, words, key)))
    hooks = {}
    for name in layout.hooks:
        hook = _named(_hook(own[name], *makers), f"{name}_{key}")
        hooks[name] = numba.njit(**_UNWRAPPED)(hook)
        if not layout.code.unknown:
            with suppress(OSError):  # nowhere to write
                hooks[name]._cache = _HookCache(hook)
    return hooks


def _without_self(function: Any) -> Any:
    return numba.njit(lambda self, *arguments: function(*arguments))


def _emit_nothing(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return context.get_dummy_value()


@intrinsic  # type: ignore[untyped-decorator]
def _nothing(context: Any, returned: Any) -> Any:
    if returned != types.none:
        raise mistake("A CompiledCoach fills in `orders` and returns nothing.")
    return types.none(returned), _emit_nothing


def _hook(method: Any, make_self: Any, make_view: Any, make_orders: Any) -> Callable[..., None]:
    def hook(memory: int, model: int, program: int, orders: int) -> None:
        view = make_view(program, program)
        _nothing(method(make_self(memory, model), view, make_orders(program, orders)))

    return hook


def _places(dtype: np.dtype[Any], *path: str) -> Places:
    """The fields of a record within a record, with their offsets in the outer one."""
    start = 0
    for name in path:
        fields: Any = dtype.fields
        dtype, offset = fields[name][:2]
        start += offset
    return {name: (each[0], start + each[1]) for name, each in (dtype.fields or {}).items()}


def _with_bools(places: Places) -> Places:
    """The view's arrays of `Flag` as what they are."""
    return {
        name: (np.dtype((bool, dtype.shape)) if dtype.base == np.uint8 else dtype, offset)
        for name, (dtype, offset) in places.items()
    }


def _types(layout: CoachLayout, own: dict[str, Any], words: Words, key: str) -> list[Fields]:
    """Of `self`, `view` and `orders`."""

    def make(label: str, **members: Any) -> Fields:
        return fields_type(Members(label, words=words, **members), key)

    program = dtype_of(Program)
    model = make(
        "self.model",
        places=_places(layout.model.dtype),
        lacking=layout.model_lacking,
        advice="It holds what `load` or `train` returned.",
    )
    coach = make(
        "self",
        places=_places(layout.memory.dtype),
        parts={"model": model},
        methods={name: each.py_func for name, each in own.items()},
        texts=layout.texts,
        lacking=layout.lacking,
        advice="Every attribute needs its first value in `__init__`.",
        is_writable=True,
    )
    parts = {
        "result": make("view.result", places=_places(program, "shown", "result")),
        "rng": make("view.rng", methods=methods.DICE_METHODS),
    }
    view = make(
        "view",
        places=_with_bools(_places(program, "shown")),
        parts=parts,
        methods=methods.VIEW_METHODS,
        properties=methods.VIEW_PROPERTIES,
        lacking=_NOT_IN_VIEW,
    )
    return [
        coach,
        view,
        make("orders", methods=methods.ORDER_METHODS, lacking={"note": _IN_PYTHON}),
    ]


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    """The function's name has the key, which says all about it."""

    _py_file = __file__

    def get_cache_path(self) -> str:
        return str(cache_dir() / "compiled")

    def get_source_stamp(self) -> str:
        return ""

    def get_disambiguator(self) -> str:
        return "0"

    @classmethod
    def from_function(cls, function: object, file: str) -> "_Locator":
        locator = cls()
        locator.ensure_cache_path()
        return locator


class _HookFiles(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _HookCache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _HookFiles

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        return codegen.magic_tuple()  # the processor
