"""A compiled coach's methods run as plain Python, on the `Views` and `Orders` of a batch coach.

That gives a debugger something to step through, and an error a traceback.
"""

from functools import partial
from typing import Any

from rushsim.coach.arrays import Array
from rushsim.coach.compiled.layout import CoachLayout
from rushsim.coach.views import Views


class PlainSelf:
    """One game's `self`."""

    def __init__(self, layout: CoachLayout, functions: list[Any], memory: Array, slot: int) -> None:
        members: dict[str, Any] = {"_memory": memory, "_slot": slot, **layout.texts}
        members["model"] = {name: layout.model[name][0] for name in layout.model.dtype.names or ()}
        for name, number in layout.methods.items():
            function = functions[number]
            members[name] = function if name in layout.static else partial(function, self)
        vars(self).update(members)

    def _column(self, name: str) -> Array:
        if name not in self._memory.dtype.names:
            raise AttributeError(f"`self.{name}` needs a number or an array in `__init__`.")
        column: Array = self._memory[name]
        return column

    def __getattr__(self, name: str) -> Any:
        return self._column(name)[self._slot]

    def __setattr__(self, name: str, value: Any) -> None:
        self._column(name)[self._slot] = value


class _FirstRow:
    """The attributes and methods of something with one row, without that axis."""

    def __init__(self, batch: Any) -> None:
        self._batch = batch

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._batch, name)
        return (lambda *given: value(*given)[0]) if callable(value) else value[0]


class PlainView(_FirstRow):
    def __init__(self, views: Views) -> None:
        """`views` has one game."""
        super().__init__(views)
        view = views.view(0)
        self.team, self.player = views.team, view.player
        self.own, self.opponents = view.own, view.opponents

    @property
    def rng(self) -> _FirstRow:
        return _FirstRow(self._batch.rng)

    @property
    def result(self) -> _FirstRow:
        return _FirstRow(self._batch.result)
