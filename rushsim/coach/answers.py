"""The orders that a simple coach returns. Each stands for the `Orders` method of its name."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, make_dataclass
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec

import numpy as np

from rushsim.coach.orders import Order, Orders, Parts

P = ParamSpec("P")
_UNHASHABLE = list, set, np.ndarray


def _class_for(
    method: Callable[Concatenate[Orders, P], None], own_from: str = ""
) -> Callable[P, Order]:
    """A dataclass of the method's arguments. Those from `own_from` on may differ within a batch."""
    parameters = list(inspect.signature(method).parameters.values())[1:]
    names = [each.name for each in parameters]
    values_of = attrgetter(*names, "write")  # one more, so that even one name gives a tuple
    shared = names.index(own_from) if own_from else len(names)
    who = names.index("players") if "players" in names else None

    def parts(self: Order) -> Parts:
        values = values_of(self)
        if who is not None and isinstance(values[who], _UNHASHABLE):
            values = *values[:who], tuple(values[who]), *values[who + 1 :]
        return values[:shared], values[shared:-1]

    fields: list[Any] = [
        p.name if p.default is p.empty else (p.name, Any, p.default) for p in parameters
    ]
    members = {"parts": parts, "write": staticmethod(method), "__doc__": method.__doc__}
    kind = make_dataclass(
        method.__name__.title(), fields, bases=(Order,), namespace=members, slots=True
    )
    kind.__module__ = __name__  # where pickle looks for it
    return kind


Switch = _class_for(Orders.switch)
Choose = _class_for(Orders.choose)
Hold = _class_for(Orders.hold)
Steer = _class_for(Orders.steer, own_from="x")
Throw = _class_for(Orders.throw)
Commit = _class_for(Orders.commit)
Juke = _class_for(Orders.juke)
Dive = _class_for(Orders.dive)
Kick = _class_for(Orders.kick, own_from="power")
Tempo = _class_for(Orders.tempo)


@dataclass(slots=True)
class Note(Order):
    """Words, a belief over the opponent's plays by id, and the play that he recognizes."""

    text: str = ""
    belief: Mapping[str, float] | None = None
    recognized: str | None = None

    def parts(self) -> Parts:
        belief = self.belief or {}
        return (tuple(belief), self.recognized), (self.text, list(belief.values()))

    @staticmethod
    def write(orders: Orders, *arguments: Any) -> None:
        plays, recognized, texts, belief = arguments
        orders.note(texts, belief if plays else None, plays, recognized)
