"""The one wrapper of the engine's resumable loop."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, TypedDict, Unpack

import numpy as np

from rushsim.coach.arrays import Floats, Ints, Seeds, copied, picked, unfilled
from rushsim.coach.kernels import warm_up
from rushsim.coach.notes import Notes
from rushsim.engine.loop import Wake, advance
from rushsim.engine.model import log as engine_log
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.log import Frame
from rushsim.engine.model.records import Records, new
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import MAX_TICKS, PLAYERS
from rushsim.engine.sight import observe
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook

WATCHER = 2  # a listener who coaches nobody; the teams are listeners 0 and 1
EVERY_TICK = range(MAX_TICKS + 1)
FILM_FRAMES = 1 << 15  # enough for a chunk of a tracked run


class Observation(NamedTuple):
    """What the engine shows one team of some games. `Views` reads it."""

    book: CompiledBook
    team: int
    records: Records  # Game, with all that is hidden from him zeroed
    slots: Ints
    seeds: Seeds
    film: Callable[[Ints, int], Floats]  # (slots, ticks) -> [games, ticks, 16, 2] on the field
    snaps: Callable[[Ints], Records]  # slots -> the Frames of tick 0


class Wishes(TypedDict, total=False):
    """When a listener wants games to stop."""

    calls: bool
    ticks: Iterable[int]
    choices: bool
    whistle: bool
    huddle: bool


def set_wake(
    wake: Records,
    listener: int,
    *,
    calls: bool = False,
    ticks: Iterable[int] = (),
    choices: bool = False,
    whistle: bool = False,
    huddle: bool = False,
) -> None:
    at = np.zeros(MAX_TICKS + 1, bool)
    at[list(ticks)] = True
    wishes = {"calls": calls, "choices": choices, "whistle": whistle, "huddle": huddle}
    for name, wanted in (wishes | {"ticks": at}).items():
        wake[name] = wake[name] & ~(1 << listener) | wanted * (1 << listener)


class GameSlots:
    """`size` slots, each of which holds a game that runs until somebody who listens is due.

    With `frames` it keeps the frames of the plays under way, with `film` those of finished plays
    too, and otherwise those up to the tick `trail`. Without `log`, finished plays are dropped.
    """

    def __init__(
        self,
        book: CompiledBook,
        size: int,
        frames: bool = False,
        film: bool = False,
        log: bool = True,
        trail: int | None = None,
    ) -> None:
        warm_up()
        self.book, self.size = book, size
        self.games = new(Game, size)
        last = MAX_TICKS if frames or film else trail
        self.frames = new(Frame, (0, 0) if last is None else (size, last + 1))
        self.wake = new(Wake)
        self.coach_seeds = np.zeros((size, 2), np.uint64)
        self.notes: list[Notes] = []
        self.situations = self.games["situation"]
        self.situations["phase"] = Phase.OVER
        self._waiting = self.games["schedule"]["waiting"]
        self._film = unfilled(Frame, FILM_FRAMES if film else 0)
        self._log, self._keeps_log = new(engine_log.LogBuffer), log
        self._drained: tuple[list[Records], ...] = [], [], []
        self._moves = 0  # times that the games have moved on

    def listen(self, listener: int, **wishes: Unpack[Wishes]) -> None:
        """Say when games must stop for a team or the WATCHER, in place of what was said before."""
        set_wake(self.wake, listener, **wishes)

    def advance(
        self, *heard: int, loop: Callable[..., bool] = advance, more: tuple[Any, ...] = ()
    ) -> None:
        """Run each game that waits for none but these listeners, until one is due or it ends.

        A match has a `loop` of its own, which takes `more` arguments than the engine's.
        """
        mask = 0
        for listener in heard:
            mask |= 1 << int(listener)
        self._moves += 1
        tables = self._log, self.wake, self.book.record
        while loop(self.games, self.frames, self._film, *tables, mask, *more):
            self._drain()
            mask = 0

    def observe(self, team: int, slots: Ints) -> Observation:
        records, moves = unfilled(Game, len(slots)), self._moves
        observe(self.games, slots, int(team), records, self.book.record)
        film, snaps = partial(self._trails, moves), partial(self._snaps, moves)
        seeds = self.coach_seeds[:, team][slots]
        return Observation(self.book, int(team), records, slots, seeds, film, snaps)

    def _check_is_current(self, moves: int, name: str) -> None:
        if moves != self._moves:
            raise RushsimError(f"The game has moved on: read `{name}` when you get the view.")

    def _trails(self, moves: int, slots: Ints, ticks: int) -> Floats:
        self._check_is_current(moves, "trail")
        return self.positions(slots, ticks)

    def _snaps(self, moves: int, slots: Ints) -> Records:
        self._check_is_current(moves, "motion")
        return picked(self._kept("motion", 1)[:, 0], slots)

    def _kept(self, name: str, ticks: int) -> Records:
        if ticks > self.frames.shape[1]:
            cause = "this simulation does not keep the frames"
            raise RushsimError(f"There is no `{name}` here: {cause}.")
        return self.frames

    def positions(self, slots: Ints, ticks: int) -> Floats:
        """[games, ticks, 16, 2]: where the players were. Frames also know where the ball is."""
        frames = self._kept("trail", ticks)
        positions = np.empty((len(slots), ticks, PLAYERS, 2), np.float32)
        for axis, name in enumerate("xy"):
            positions[..., axis] = frames[name][slots, :ticks]
        return positions

    def _drain(self) -> None:
        log = self._log
        buffers = {"play": log["plays"][0], "event": log["events"][0], "film": self._film}
        for parts, (name, buffer) in zip(self._drained, buffers.items(), strict=True):
            count = log[f"{name}_count"]
            if self._keeps_log and count[0]:
                part = buffer[: count[0]]
                if buffer is self._film and count[0] > FILM_FRAMES // 4:  # too much to copy
                    self._film = unfilled(Frame, FILM_FRAMES)
                else:
                    part = copied(part)
                parts.append(part)
            count[0] = 0
