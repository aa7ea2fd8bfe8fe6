"""The one wrapper of the engine's resumable loop."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Bools, Floats, Ints, Seeds, copied, joined, raw
from rushsim.coach.kernels import warm_up
from rushsim.coach.notes import Notes
from rushsim.coach.orders import Orders
from rushsim.coach.view import View
from rushsim.coach.views import Sideline, Views
from rushsim.engine.loop import Wake, advance, start_games
from rushsim.engine.model import log as engine_log
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.log import EventRow, Frame, PlayRow
from rushsim.engine.model.records import Records, dtype_of, new
from rushsim.engine.model.state import Game
from rushsim.engine.model.units import MAX_TICKS, PLAYERS
from rushsim.engine.orders import give_orders
from rushsim.engine.sight import observe
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.sim.starts import Starts

WATCHER = 2  # a listener who coaches nobody; the teams are listeners 0 and 1
EVERY_TICK = range(MAX_TICKS + 1)
FILM_FRAMES = 1 << 14


class Log(NamedTuple):
    """Finished plays in the order of their whistles. The film has `ticks + 1` frames for each."""

    plays: Records  # PlayRow
    events: Records  # EventRow
    film: Records  # Frame
    notes: list[Notes]


class Snapshot(NamedTuple):
    games: Records
    frames: Records
    coach_seeds: Seeds


class Simulation:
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
        self._film = new(Frame, FILM_FRAMES if film else 0)
        self._log, self._keeps_log = new(engine_log.Log), log
        self._drained: tuple[list[Records], ...] = [], [], []
        self._moves = 0  # times that the games have moved on

    @property
    def over(self) -> Bools:
        """By slot: whether its game has ended, or it has had none."""
        over: Bools = self.situations["phase"] == Phase.OVER.value
        return over

    def listen(
        self,
        listener: int,
        *,
        calls: bool = False,
        ticks: Iterable[int] = (),
        choices: bool = False,
        whistle: bool = False,
        huddle: bool = False,
    ) -> None:
        """Say when games must stop for a team or the WATCHER, in place of what was said before."""
        at = np.zeros(MAX_TICKS + 1, bool)
        at[list(ticks)] = True
        wishes = {"calls": calls, "choices": choices, "whistle": whistle, "huddle": huddle}
        for name, wanted in (wishes | {"ticks": at}).items():
            self.wake[name] = self.wake[name] & ~(1 << listener) | wanted * (1 << listener)

    def _slots(self, slots: ArrayLike) -> Ints:
        given = np.array(slots, np.int64, ndmin=1)
        if len(given) and given.view(np.uint64).max() >= self.size:  # the engine checks no bounds
            raise IndexError(f"This simulation has slots 0 to {self.size - 1}.")
        return given

    def start(self, starts: Starts, slots: ArrayLike | None = None) -> Ints:
        """Put new games into those slots, by default the first ones, and return the slots."""
        filled = self._slots(np.arange(len(starts)) if slots is None else slots)
        if len(filled) != len(starts):
            raise ValueError(f"There are {len(starts)} starts for {len(filled)} slots.")
        self._moves += 1
        start_games(self.games, filled, starts.records, self.book.record)
        self.coach_seeds[filled] = starts.coach_seeds
        return filled

    def advance(self, *heard: int) -> None:
        """Run each game that waits for none but these listeners, until one is due or it ends."""
        mask = sum(1 << int(listener) for listener in set(heard))
        self._moves += 1
        buffers = self.games, self.frames, self._film, self._log, self.wake, self.book.record
        while advance(*buffers, mask):
            self._drain()
            mask = 0

    def abandon(self, slots: Ints) -> None:
        """End those games where they stand."""
        self.situations["phase"][slots], self._waiting[slots] = Phase.OVER, 0

    def waiting(self, listener: int) -> Ints:
        """The slots whose games have stopped for that listener."""
        return np.nonzero(self._waiting & 1 << listener)[0]

    def views(
        self,
        team: int,
        slots: ArrayLike | None = None,
        salt: int = 0,
        history: Sequence[Sequence[View]] | None = None,
    ) -> Views:
        """What the team's coach sees of those games, by default of the ones that wait for him."""
        shown = self.waiting(team) if slots is None else self._slots(slots)
        records, moves = np.empty(len(shown), dtype_of(Game)), self._moves
        observe(self.games, shown, int(team), records, self.book.record)

        def film(slots: Ints, ticks: int) -> Floats:
            if moves != self._moves:
                raise RushsimError("The game has moved on: read `trail` when you get the view.")
            return self.positions(slots, ticks)

        sideline = Sideline(self.book, int(team), film, salt, history)
        return Views(sideline, records, shown, self.coach_seeds[shown, team])

    def positions(self, slots: Ints, ticks: int) -> Floats:
        """[games, ticks, 16, 2]: where the players were. Frames also know where the ball is."""
        if ticks > self.frames.shape[1]:
            raise RushsimError(
                "There is no `trail` here: this simulation does not keep the frames."
            )
        positions = np.empty((len(slots), ticks, PLAYERS, 2), np.float32)
        for axis, name in enumerate("xy"):
            positions[..., axis] = self.frames[name][slots, :ticks]
        return positions

    def give(self, orders: Orders, coach: str = "") -> None:
        """Carry out orders for the games of their views. A refusal leaves every game as it was."""
        views = orders.views
        self.obey(views.team, views.slots, orders)
        for remark in orders.remarks if self._keeps_log else ():
            rows = remark.rows
            notes = Notes(
                game_id=self.games["game_id"][views.slots[rows]],
                play_id=views.play_id[rows],
                tick=views.tick[rows],
                phase=views.phase[rows],
                side=views.side[rows],
                team=views.team,
                coach=coach,
                text=remark.text,
                belief=remark.belief,
                plays=remark.plays,
                recognized=remark.recognized,
                ids=self.book.ids,
            )
            self.notes.append(notes)

    def obey(self, team: int, slots: Ints, orders: Orders, rows: Ints | None = None) -> None:
        """Give those slots the orders, or only some rows of them."""
        records = orders.records
        if rows is not None:
            records = raw(records)[rows].view(records.dtype)
        row, fault = give_orders(self.games, slots, team, records, self.book.record)
        if fault:
            raise orders.explain(row if rows is None else int(rows[row]), fault)

    def _drain(self) -> None:
        log = self._log
        buffers = {"play": log["plays"][0], "event": log["events"][0], "film": self._film}
        for parts, (name, buffer) in zip(self._drained, buffers.items(), strict=True):
            count = log[f"{name}_count"]
            if self._keeps_log and count[0]:
                parts.append(copied(buffer[: count[0]]))
            count[0] = 0

    def take_log(self) -> Log:
        """All that has finished, and every note, since the log was last taken."""
        self._drain()
        (plays, events, film), notes = self._drained, self.notes
        self._drained, self.notes = ([], [], []), []
        return Log(joined(PlayRow, plays), joined(EventRow, events), joined(Frame, film), notes)

    def snapshot(self) -> Snapshot:
        """A copy of the games. The log is no part of it."""
        ticks = int(self.situations["tick"].max(initial=0)) + 1
        return Snapshot(copied(self.games), copied(self.frames[:, :ticks]), self.coach_seeds.copy())

    def restore(self, snapshot: Snapshot) -> None:
        rows, ticks = snapshot.frames.shape
        fits = rows == len(self.frames) and ticks <= self.frames.shape[1]
        if len(snapshot.games) != self.size or not fits:
            raise RushsimError("That snapshot is of a simulation of another size or kind.")
        self._moves += 1
        raw(self.games)[:] = raw(snapshot.games)
        raw(self.frames)[:, :ticks] = raw(snapshot.frames)
        self.coach_seeds[:] = snapshot.coach_seeds
