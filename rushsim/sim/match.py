"""A simulation with its coaches."""

from collections.abc import Callable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Ints, waves
from rushsim.coach.base import CALL, CLOCK, REVIEW
from rushsim.coach.game_slots import WATCHER
from rushsim.coach.kernels import warm_up
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.coach.memory import Memories
from rushsim.engine.model.units import AWAY, HOME, NOBODY
from rushsim.playbook import CompiledBook
from rushsim.sim.driver import CoachDriver
from rushsim.sim.loop import MatchLoop, Question
from rushsim.sim.pulse import Pulse
from rushsim.sim.simulation import Log, Simulation, SimulationSnapshot
from rushsim.sim.starts import Starts


class MatchSnapshot(NamedTuple):
    simulation: SimulationSnapshot
    drivers: list[CoachDriver]


class Match:
    """Games between two coach stacks. The caller drives a team whose coach is None.

    Such a team, like the WATCHER, stops games only where `simulation.listen` has said.
    """

    def __init__(
        self,
        book: CompiledBook,
        home: PreparedCoach | None,
        away: PreparedCoach | None,
        size: int,
        frames: bool = False,
        film: bool = False,
        log: bool = True,
        on_call: Callable[[int], object] | None = None,
        pulse: Pulse | None = None,
        timed: bool = False,
    ) -> None:
        """`on_call` is told the team before a coach's code runs, and NOBODY once it returns.

        Inside the loop, compiled coaches tell the `pulse` instead. If `timed` they are called from
        Python like the rest, so that `thinking` has their seconds.
        """
        warm_up()
        self.book, self.size, self._pulse, self._timed = book, size, pulse, timed
        self._on_call = on_call or (lambda team: None)
        self._set_drivers([*self._new_drivers(home, HOME), *self._new_drivers(away, AWAY)])
        trail = max(
            (driver.last_tick for driver in self._drivers if driver.last_tick >= 0), default=None
        )
        self.simulation = Simulation(book, size, frames, film, log, trail)
        for team in self._teams:
            drivers = [driver for driver in self._drivers if driver.team == team]
            wakes = np.any([driver.wakes for driver in drivers], axis=0)
            self.simulation.listen(
                team,
                calls=wakes[CALL],
                ticks=np.flatnonzero(np.any([driver.ticks for driver in drivers], axis=0)),
                choices=any(driver.choices for driver in drivers),
                whistle=wakes[REVIEW],
                huddle=wakes[CLOCK],
            )

    def _new_drivers(self, coach: PreparedCoach | None, team: int) -> list[CoachDriver]:
        self._on_call(team)
        recipes = coach.recipes if coach else ()
        names = [recipe.kind.__name__ for recipe in recipes]
        drivers = [
            CoachDriver(
                recipe, self.book, team, self.size, place, names[:place].count(names[place])
            )
            for place, recipe in enumerate(recipes)
        ]
        self._on_call(NOBODY)
        return drivers

    def _set_drivers(self, drivers: list[CoachDriver]) -> None:
        self._drivers, self._teams = drivers, sorted({driver.team for driver in drivers})
        in_turn = sorted(drivers, key=attrgetter("rank"))
        self._loop = MatchLoop(in_turn, self.size, self._pulse, self._timed) if drivers else None

    @property
    def coached(self) -> bool:
        """Whether any coach could be woken."""
        return bool(self._drivers)

    def thinking(self, team: int) -> tuple[int, float]:
        """How many decisions that team's coaches have made, and in how many seconds."""
        if self._loop:
            self._loop.count_decisions()
        drivers = [driver for driver in self._drivers if driver.team == team]
        return sum(driver.decisions for driver in drivers), sum(
            driver.seconds for driver in drivers
        )

    def start(self, starts: Starts, slots: ArrayLike | None = None) -> None:
        """Put new games into those slots, by default the first ones."""
        filled = self.simulation.start(starts, slots)
        for driver in self._drivers:
            self._on_call(driver.team)
            driver.new_games(filled)
            self._on_call(NOBODY)

    def step(self, *heard: int) -> None:
        """Go on, answering for the coaches, until every game has ended or waits for the caller.

        `heard` names the caller's listeners who are done with the games that wait for them.
        """
        if self._loop is None:
            self.simulation.advance(*heard)
            return
        while questions := self._loop.advance(self.simulation, heard, self._on_call):
            self._answer(questions)
            heard = tuple(self._teams)

    def _answer(self, questions: list[Question]) -> None:
        simulation = self.simulation
        for _, rank in groupby(questions, lambda question: question[0].rank):
            # Both teams look before either speaks, so that neither gains by going second.
            shown = [(driver, hook, driver.look(simulation, slots)) for driver, hook, slots in rank]
            for driver, hook, views in shown:
                self._on_call(driver.team)
                driver.answer(simulation, hook, views)
                self._on_call(NOBODY)

    def run(self) -> None:
        """Play every game to its end. The caller's listeners say nothing."""
        others = [each for each in (HOME, AWAY, WATCHER) if each not in self._teams]
        self.step(*others)
        while not self.simulation.over.all():
            self.step(*others)

    def start_waves(self, starts: Starts) -> Iterator[Ints]:
        """Start the games `size` at a time, in the first slots, and yield each wave's rows."""
        # Compiled code keeps nothing from game to game, so their order can tell it nothing.
        is_told = not all(driver.is_compiled for driver in self._drivers)
        order = starts.shuffle_order() if is_told else np.arange(len(starts))
        for rows in waves(order, self.size):
            self.start(starts[rows])
            yield rows

    def play(self, starts: Starts) -> Ints:
        """Run any number of games, `size` at a time, and return their scores as [games, team]."""
        scores = np.zeros((len(starts), 2), np.int64)
        for rows in self.start_waves(starts):
            self.run()
            scores[rows] = self.simulation.situations["score"][: len(rows)]
        return scores

    def recall(self, team: int, slot: int, memories: Memories, opponent: str) -> None:
        """Give that team's coaches what `remember` returned, for a game that has just started."""
        self._on_call(team)
        for driver in (each for each in self._drivers if each.team == team):
            driver.recall(slot, memories, opponent, self._play_in(slot))
        self._on_call(NOBODY)

    def remember(self, team: int, slot: int) -> Memories:
        """What that team's coaches want to keep after that game, as JSON text by coach."""
        self._on_call(team)
        memories: Memories = {}
        for driver in (each for each in self._drivers if each.team == team):
            memories |= driver.remember(slot, self._play_in(slot))
        self._on_call(NOBODY)
        return memories

    def _play_in(self, slot: int) -> tuple[int, int]:
        game = self.simulation.games[slot]
        return int(game["game_id"]), int(game["situation"]["play_id"])

    def take_log(self) -> Log:
        return self.simulation.take_log()

    def snapshot(self) -> MatchSnapshot:
        """A copy of the games and of what the coaches remember of them."""
        if self._loop:
            self._loop.count_decisions()
        drivers = [driver.copy(self.book) for driver in self._drivers]
        return MatchSnapshot(self.simulation.snapshot(), drivers)

    def restore(self, snapshot: MatchSnapshot) -> None:
        self.simulation.restore(snapshot.simulation)
        self._set_drivers([driver.copy(self.book) for driver in snapshot.drivers])
