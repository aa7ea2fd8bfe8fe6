"""Games that the caller starts, looks at and gives orders to."""

import copy
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Bools, Ints, Seeds, copied, joined, raw
from rushsim.coach.game_slots import GameSlots
from rushsim.coach.notes import Notes
from rushsim.coach.orders import Orders
from rushsim.coach.views import History, Views
from rushsim.engine.loop import start_games
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.log import EventRow, Frame, PlayRow
from rushsim.engine.model.records import Records
from rushsim.errors import RushsimError
from rushsim.sim.starts import Starts


class Log(NamedTuple):
    """Finished plays in the order of their whistles. The film has `ticks + 1` frames for each."""

    plays: Records  # PlayRow
    events: Records  # EventRow
    film: Records  # Frame
    notes: list[Notes]


class SimulationSnapshot(NamedTuple):
    games: Records
    frames: Records
    coach_seeds: Seeds

    def repeated(self, size: int) -> "SimulationSnapshot":
        """From a snapshot of one game, one that has it in that many slots."""
        return SimulationSnapshot(*(raw(rows).repeat(size, 0).view(rows.dtype) for rows in self))


class Simulation(GameSlots):
    """Game slots that start games, show them, take orders and keep a log."""

    @property
    def over(self) -> Bools:
        """By slot: whether its game has ended, or it has had none."""
        over: Bools = self.situations["phase"] == Phase.OVER.value
        return over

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

    def lane(self, slot: int) -> "Simulation":
        """That slot as a simulation of one game, in the same memory."""
        lane = copy.copy(self)
        lane.size = 1
        for name in ("games", "situations", "frames", "coach_seeds", "_waiting"):
            setattr(lane, name, getattr(self, name)[slot : slot + 1])
        return lane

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
        history: History | None = None,
    ) -> Views:
        """What the team's coach sees of those games, by default of the ones that wait for him."""
        shown = self.waiting(team) if slots is None else self._slots(slots)
        return Views(self.observe(team, shown), salt, history)

    def give(self, orders: Orders, coach: str = "") -> None:
        """Carry out orders for the games of their views. A refusal leaves every game as it was."""
        views = orders.views
        orders.apply(self.games, views.slots)
        for rows, text, belief, plays, recognized in orders.notes if self._keeps_log else ():
            game_id = self.games["game_id"][views.slots[rows]]
            moment = views.play_id[rows], views.tick[rows], views.phase[rows], views.side[rows]
            said = text, belief, plays, recognized
            self.notes.append(Notes(game_id, *moment, views.team, coach, *said, self.book.ids))

    def take_log(self) -> Log:
        """All that has finished, and every note, since the log was last taken."""
        self._drain()
        (plays, events, film), notes = self._drained, self.notes
        self._drained, self.notes = ([], [], []), []
        return Log(joined(PlayRow, plays), joined(EventRow, events), joined(Frame, film), notes)

    def snapshot(self) -> SimulationSnapshot:
        """A copy of the games. The log is no part of it."""
        ticks = int(self.situations["tick"].max(initial=0)) + 1
        return SimulationSnapshot(
            copied(self.games), copied(self.frames[:, :ticks]), self.coach_seeds.copy()
        )

    def restore(self, snapshot: SimulationSnapshot) -> None:
        rows, ticks = snapshot.frames.shape
        fits = rows == len(self.frames) and ticks <= self.frames.shape[1]
        if len(snapshot.games) != self.size or not fits:
            raise RushsimError("That snapshot is of a simulation of another size or kind.")
        self._moves += 1
        raw(self.games)[:] = raw(snapshot.games)
        raw(self.frames)[:, :ticks] = raw(snapshot.frames)
        self.coach_seeds[:] = snapshot.coach_seeds
