"""The orders that a simple coach returns. Each stands for the `Orders` method of its name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rushsim.coach.errors import OrderError
from rushsim.coach.orders import Orders
from rushsim.engine.model.codes import Phase
from rushsim.errors import RushsimError

Who = str | int | Sequence[str | int]
Parts = tuple[tuple[Any, ...], tuple[Any, ...]]


def _who(players: Who) -> Any:
    return tuple(players) if isinstance(players, list | set | np.ndarray) else players


class Order:
    __slots__ = ()

    def parts(self) -> Parts:
        """The method's arguments: those that games must share to be told at once, and the rest."""
        raise NotImplementedError

    @classmethod
    def write(cls, orders: Orders, *arguments: Any) -> None:
        getattr(orders, cls.__name__.lower())(*arguments)


@dataclass(slots=True)
class Switch(Order):
    """Move players to another play of the formation. Roles that it lacks are skipped."""

    play: str
    players: Who = "team"

    def parts(self) -> Parts:
        return (self.play, _who(self.players)), ()


@dataclass(slots=True)
class Choose(Order):
    """Take that option of a choice point, counted from 0, whether or not it holds."""

    players: Who
    option: int

    def parts(self) -> Parts:
        return (_who(self.players), self.option), ()


@dataclass(slots=True)
class Hold(Order):
    """Take no option, and make no throw unasked, for that many ticks."""

    players: Who
    ticks: int = 1

    def parts(self) -> Parts:
        return (_who(self.players), self.ticks), ()


@dataclass(slots=True)
class Steer(Order):
    """Run that way for that many ticks. (x, y) is in shares of top speed, capped at 1."""

    players: Who
    x: float
    y: float
    ticks: int = 1

    def parts(self) -> Parts:
        return (_who(self.players),), (self.x, self.y, self.ticks)


@dataclass(slots=True)
class Throw(Order):
    """Throw to a role or a slot, to "any" who is most open, or "away"."""

    target: str | int = "any"

    def parts(self) -> Parts:
        return (self.target,), ()


@dataclass(slots=True)
class Commit(Order):
    """Have defenders "read" the play, "attack" the ball or "stay" on their assignment."""

    players: Who
    how: str

    def parts(self) -> Parts:
        return (_who(self.players), self.how), ()


@dataclass(slots=True)
class Juke(Order):
    players: Who

    def parts(self) -> Parts:
        return (_who(self.players),), ()


@dataclass(slots=True)
class Dive(Order):
    players: Who

    def parts(self) -> Parts:
        return (_who(self.players),), ()


@dataclass(slots=True)
class Kick(Order):
    """A share of the kicker's leg, and radians to the right of his own aim."""

    power: float
    aim: float = 0.0

    def parts(self) -> Parts:
        return (), (self.power, self.aim)


@dataclass(slots=True)
class Tempo(Order):
    """In the huddle: "normal", "hurry", "slow" or "time-out"."""

    tempo: str

    def parts(self) -> Parts:
        return (self.tempo,), ()


@dataclass(slots=True)
class Call(Order):
    """What a play's id stands for."""

    play: str

    def parts(self) -> Parts:
        return (self.play,), ()


@dataclass(slots=True)
class Note(Order):
    """Words, a belief over the opponent's plays by id, and the play that he recognizes."""

    text: str = ""
    belief: Mapping[str, float] | None = None
    recognized: str | None = None

    def parts(self) -> Parts:
        belief = self.belief or {}
        return (tuple(belief), self.recognized), (self.text, list(belief.values()))

    @classmethod
    def write(cls, orders: Orders, *arguments: Any) -> None:
        plays, recognized, texts, belief = arguments
        orders.note(texts, belief if plays else None, plays, recognized)


Answer = Order | str | Sequence[Order | str | None] | None


def write_answers(orders: Orders, answers: Sequence[Answer]) -> None:
    """Write an answer for each row, like orders together. A bare string is a call or a tempo."""
    groups: dict[tuple[int, type[Order], tuple[Any, ...]], list[tuple[Any, ...]]] = {}
    row = 0
    word = Tempo if (orders.views.phase == Phase.HUDDLE.value).all() else Call
    try:
        for row, answer in enumerate(answers):
            if answer is None:
                continue
            for place, item in enumerate(answer if isinstance(answer, list | tuple) else (answer,)):
                order = word(item) if isinstance(item, str) else item
                if isinstance(order, Order):
                    shared, own = order.parts()
                    groups.setdefault((place, type(order), shared), []).append((row, *own))
                elif order is not None:
                    wanted = "an order such as rushsim.Switch(...), a list of them or None"
                    raise OrderError(f"It returned {order!r:.80}, and not {wanted}.")
        for key in sorted(groups, key=lambda key: key[0]):
            (_, kind, shared), (rows, *columns) = key, zip(*groups[key], strict=True)
            row = rows[0]
            kind.write(orders[np.array(rows)], *shared, *columns)
    except (RushsimError, TypeError, ValueError) as error:
        known = error.row if isinstance(error, OrderError) else None
        raise OrderError(str(error), row if known is None else known) from None
