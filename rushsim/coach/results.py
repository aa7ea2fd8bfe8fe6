"""What plays came to."""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from rushsim.coach.arrays import Array, Bools, Ints
from rushsim.engine.model.codes import Ending, PlayType
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import DEFENSE, OFFENSE

T = TypeVar("T")


class RecordField(Generic[T]):
    """A field of the owner's `records`."""

    def __init__(self, *path: str) -> None:
        self.path = path

    def __get__(self, owner: Any, kind: type | None = None) -> T:
        if owner is None:
            return self  # type: ignore[return-value]
        value = owner.records
        for name in self.path:
            value = value[name]
        return value  # type: ignore[no-any-return]


class Result(NamedTuple):
    """One play, from the offense's side."""

    play_type: str
    ending: str
    yards: int
    points: int
    ticks: int
    first_down: bool
    touchdown: bool
    turnover: bool
    pass_attempt: bool
    complete_pass: bool
    interception: bool
    sack: bool


@dataclass(frozen=True, eq=False)
class Results:
    """Plays as arrays of one shape, from the offense's side. `outcome` has every detail."""

    outcome: Records

    play_type = RecordField[Ints]("play_type")
    ending = RecordField[Ints]("ending")
    yards = RecordField[Ints]("yards_gained")
    air_yards = RecordField[Ints]("air_yards")
    ticks = RecordField[Ints]("ticks")
    first_down = RecordField[Bools]("first_down")
    pass_attempt = RecordField[Bools]("pass_attempt")
    complete_pass = RecordField[Bools]("complete_pass")
    interception = RecordField[Bools]("interception")
    fumble_lost = RecordField[Bools]("fumble_lost")
    sack = RecordField[Bools]("sack")

    @property
    def records(self) -> Records:
        return self.outcome

    def __getitem__(self, index: Any) -> "Results":
        return Results(np.asarray(self.outcome[index]))

    @property
    def turnover(self) -> Bools:
        return self.interception | self.fumble_lost

    @property
    def touchdown(self) -> Bools:
        """Scored by the offense."""
        scored: Bools = self.outcome["touchdown"] & (self.outcome["ball_side"] == OFFENSE)
        return scored

    @property
    def points(self) -> Ints:
        """The offense's less the defense's."""
        points: Array = self.outcome["points"]
        return points[..., OFFENSE] - points[..., DEFENSE]

    def each(self) -> list[Result]:
        columns = [getattr(self, name).ravel().tolist() for name in Result._fields]
        types, endings = words_of(PlayType), words_of(Ending)
        rows = zip(*columns, strict=True)
        return [Result(types[kind], endings[ending], *rest) for kind, ending, *rest in rows]


def words_of(codes: Any) -> list[str]:
    """An enum's lower-case names, by value."""
    return [code.name.lower() for code in codes]
