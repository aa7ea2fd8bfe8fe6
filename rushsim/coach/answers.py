"""The orders that a simple coach returns. Each stands for the `Orders` method of its name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rushsim.coach.orders import Order, Orders, Parts

Who = str | int | Sequence[str | int]

_UNHASHABLE = list, set, np.ndarray


def _who(players: Who) -> Any:
    return tuple(players) if isinstance(players, _UNHASHABLE) else players


@dataclass(slots=True)
class Switch(Order):
    """Move players to another play of the formation. Roles that it lacks are skipped."""

    play: str
    players: Who = "team"

    write = staticmethod(Orders.switch)

    def parts(self) -> Parts:
        return (self.play, _who(self.players)), ()


@dataclass(slots=True)
class Choose(Order):
    """Take that option of a choice point, counted from 0, whether or not it holds."""

    players: Who
    option: int

    write = staticmethod(Orders.choose)

    def parts(self) -> Parts:
        return (_who(self.players), self.option), ()


@dataclass(slots=True)
class Hold(Order):
    """Take no option, and make no throw unasked, for that many ticks."""

    players: Who
    ticks: int = 1

    write = staticmethod(Orders.hold)

    def parts(self) -> Parts:
        return (_who(self.players), self.ticks), ()


@dataclass(slots=True)
class Steer(Order):
    """Run that way for that many ticks. (x, y) is in shares of top speed, capped at 1."""

    players: Who
    x: float
    y: float
    ticks: int = 1

    write = staticmethod(Orders.steer)

    def parts(self) -> Parts:
        return (_who(self.players),), (self.x, self.y, self.ticks)


@dataclass(slots=True)
class Throw(Order):
    """Throw to a role or a slot, to "any" who is most open, or "away"."""

    target: str | int = "any"
    lead: tuple[float, float] = (0, 0)  # yards from the passer's own aim
    loft: float = 0.0  # 1 is a lob

    write = staticmethod(Orders.throw)

    def parts(self) -> Parts:
        return (self.target,), (self.lead, self.loft)


@dataclass(slots=True)
class Commit(Order):
    """Have defenders "read" the play, "attack" the ball or "stay" on their assignment."""

    players: Who
    how: str

    write = staticmethod(Orders.commit)

    def parts(self) -> Parts:
        return (_who(self.players), self.how), ()


@dataclass(slots=True)
class Juke(Order):
    """The carrier steps aside: toward y of that sign or, with 0, away from the nearest man."""

    players: Who
    side: int = 0

    write = staticmethod(Orders.juke)

    def parts(self) -> Parts:
        return (_who(self.players),), (self.side,)


@dataclass(slots=True)
class _Move(Order):
    players: Who

    def parts(self) -> Parts:
        return (_who(self.players),), ()


class Dive(_Move):
    """Gain reach, and end on the ground."""

    write = staticmethod(Orders.dive)


class StiffArm(_Move):
    """The carrier fends off a tackler at his side."""

    write = staticmethod(Orders.stiff_arm)


class Swat(_Move):
    """Bat down a pass that is about to arrive."""

    write = staticmethod(Orders.swat)


class Tackle(_Move):
    """Lunge at a carrier who is about to come within reach."""

    write = staticmethod(Orders.tackle)


@dataclass(slots=True)
class Kick(Order):
    """A share of the kicker's leg, and radians to the right of his own aim."""

    power: float
    aim: float = 0.0

    write = staticmethod(Orders.kick)

    def parts(self) -> Parts:
        return (), (self.power, self.aim)


@dataclass(slots=True)
class Tempo(Order):
    """In the huddle: "normal", "hurry", "slow", "last-second" or "time-out"."""

    tempo: str

    write = staticmethod(Orders.tempo)

    def parts(self) -> Parts:
        return (self.tempo,), ()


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
