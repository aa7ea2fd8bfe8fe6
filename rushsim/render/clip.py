"""One play as the renderer needs it, whether it is under way or read from a run."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from rushsim.coach.lead_in import lead_in_frames
from rushsim.engine.model.codes import Happening, Stage
from rushsim.engine.model.log import Frame
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.units import DEFENSE, HOME, NOBODY, OFFENSE, ROSTER, SIDE
from rushsim.playbook import CompiledBook, Play, Team


class Scoreboard(NamedTuple):
    """What a scoreboard shows. Pairs are (home, away)."""

    offense: int = HOME
    stage: int = Stage.SCRIMMAGE
    quarter: int = 0  # 0 for a play that is not part of a game
    clock: int = 0
    down: int = 1
    to_go: int = 10
    yardline: int = 25
    across: float = 0.0
    score: tuple[int, ...] = (0, 0)
    timeouts: tuple[int, ...] = (0, 0)

    @classmethod
    def of(cls, situation: Any) -> "Scoreboard":
        """From the engine's `Situation` record."""
        values = {name: situation[name].tolist() for name in cls._fields}
        values |= {name: tuple(values[name]) for name in ("score", "timeouts")}
        values["quarter"] *= not situation["one_play"]
        return cls(**values)


class ClipEvent(NamedTuple):
    tick: int
    happening: Happening
    player: int = NOBODY
    other: int = NOBODY


class ClipSwitch(NamedTuple):
    tick: int
    side: int
    slots: tuple[int, ...]
    play: Play


class ClipNote(NamedTuple):
    """What a coach said: words, and how likely he thinks each opposing play."""

    tick: int
    side: int
    text: str
    belief: tuple[tuple[str, float], ...] = ()


@dataclass
class Clip:
    frames: Records  # `engine.log.Frame`, one for each tick so far
    down: Scoreboard  # at the snap
    teams: tuple[Team, Team]
    shirts: tuple[int, ...]  # of players 0-15
    plays: tuple[Play | None, Play | None] = (None, None)  # as called, by side
    events: list[ClipEvent] = field(default_factory=list)
    switches: list[ClipSwitch] = field(default_factory=list)
    notes: list[ClipNote] = field(default_factory=list)
    text: str = ""  # the play-by-play line, once the whistle has blown
    first_down: bool = False
    lead_in: Records = field(default_factory=lambda: new(Frame, 0))  # the frames before tick 0

    @property
    def first_tick(self) -> int:
        return -len(self.lead_in)

    @property
    def last_tick(self) -> int:
        return len(self.frames) - 1

    def team_of(self, player: int) -> int:
        return self.down.offense ^ player // SIDE

    def happened(self, *happenings: Happening) -> ClipEvent | None:
        return next((event for event in self.events if event.happening in happenings), None)


def clip_of(book: CompiledBook, game: Any, frames: Records) -> Clip:
    """The play under way in a `Game` record. `frames` are that game's, from tick 0 on."""
    events, switches = [], []
    for tick, happening, player, other, detail in game["events"][: game["event_count"]].tolist():
        if happening == Happening.SWITCH:
            slots = tuple(slot for slot in range(SIDE) if other >> slot & 1)
            switches.append(ClipSwitch(tick, player // SIDE, slots, book.plays[detail]))
        elif happening != Happening.BRANCH:
            events.append(ClipEvent(tick, Happening(happening), player, other))
    numbers, called = game["players"]["number"].tolist(), game["calls"]["called"]
    return Clip(
        frames[: game["situation"]["tick"] + 1].copy(),
        Scoreboard.of(game["situation"]),
        book.teams,
        tuple(book.teams[n // ROSTER].players[n % ROSTER].number for n in numbers),
        (book.plays[called[OFFENSE]], book.plays[called[DEFENSE]]),
        events,
        switches,
        lead_in=lead_in_frames(np.atleast_1d(game["players"]), frames[:1]),
    )
