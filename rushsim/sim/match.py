"""A simulation with its coaches."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rushsim.coach.arrays import Ints
from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.engine.model.units import AWAY, HOME, NOBODY
from rushsim.playbook import CompiledBook
from rushsim.sim.seat import CALL, CLOCK, REVIEW, Seat
from rushsim.sim.simulation import WATCHER, Log, Simulation, Snapshot
from rushsim.sim.starts import Starts


class MatchSnapshot(NamedTuple):
    simulation: Snapshot
    seats: list[Seat]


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
    ) -> None:
        """`on_call` is told the team before a coach's code runs, and NOBODY once it returns."""
        self.book, self.size = book, size
        self._on_call = on_call or (lambda team: None)
        self._seat([*self._new_seats(home, HOME), *self._new_seats(away, AWAY)])
        trail = max((seat.last_tick for seat in self._seats if seat.last_tick >= 0), default=None)
        self.simulation = Simulation(book, size, frames, film, log, trail)
        for team in self._teams:
            seats = [seat for seat in self._seats if seat.team == team]
            wakes = np.any([seat.wakes for seat in seats], axis=0)
            self.simulation.listen(
                team,
                calls=wakes[CALL],
                ticks=np.flatnonzero(np.any([seat.ticks for seat in seats], axis=0)),
                choices=any(seat.choices for seat in seats),
                whistle=wakes[REVIEW],
                huddle=wakes[CLOCK],
            )

    def _new_seats(self, coach: PreparedCoach | None, team: int) -> list[Seat]:
        self._on_call(team)
        recipes = coach.recipes if coach else ()
        names = [recipe.kind.__name__ for recipe in recipes]
        seats = [
            Seat(recipe, self.book, team, self.size, twin=names[:place].count(names[place]))
            for place, recipe in enumerate(recipes)
        ]
        self._on_call(NOBODY)
        return seats

    def _seat(self, seats: list[Seat]) -> None:
        self._seats, self._teams = seats, sorted({seat.team for seat in seats})
        stacks = [[seat for seat in seats if seat.team == team] for team in self._teams]
        self._ranks = [[seat for seat in rank if seat] for rank in zip_longest(*stacks)]

    @property
    def coached(self) -> bool:
        """Whether any coach could be woken."""
        return bool(self._seats)

    def thinking(self, team: int) -> tuple[int, float]:
        """How many decisions that team's coaches have made, and in how many seconds."""
        seats = [seat for seat in self._seats if seat.team == team]
        return sum(seat.decisions for seat in seats), sum(seat.seconds for seat in seats)

    def start(self, starts: Starts, slots: ArrayLike | None = None) -> None:
        """Put new games into those slots, by default the first ones."""
        filled = self.simulation.start(starts, slots)
        for seat in self._seats:
            self._on_call(seat.team)
            seat.new_games(filled)
            self._on_call(NOBODY)

    def step(self, *heard: int) -> None:
        """Go on, answering for the coaches, until every game has ended or waits for the caller.

        `heard` names the caller's listeners who are done with the games that wait for them.
        """
        self.simulation.advance(*heard)
        while self._answer():
            self.simulation.advance(*self._teams)

    def _answer(self) -> bool:
        simulation = self.simulation
        waiting = {team: simulation.waiting(team) for team in self._teams}
        if not any(map(len, waiting.values())):
            return False
        for rank in self._ranks:
            # Both teams look before either speaks, so that neither gains by going second.
            questions = [
                (seat, hook, views)
                for seat in rank
                if len(waiting[seat.team])
                for hook, views in seat.questions(simulation, waiting[seat.team])
            ]
            for seat, hook, views in questions:
                self._on_call(seat.team)
                seat.answer(simulation, hook, views)
                self._on_call(NOBODY)
        return True

    def run(self) -> None:
        """Play every game to its end. The caller's listeners say nothing."""
        others = [each for each in (HOME, AWAY, WATCHER) if each not in self._teams]
        self.step(*others)
        while not self.simulation.over.all():
            self.step(*others)

    def play(self, starts: Starts) -> Ints:
        """Run any number of games, `size` at a time, and return their scores as [games, team]."""
        order = starts.shuffle_order() if self.coached else np.arange(len(starts))
        scores = np.zeros((len(starts), 2), np.int64)
        for first in range(0, len(starts), self.size):
            rows = order[first : first + self.size]
            self.start(starts[rows])
            self.run()
            scores[rows] = self.simulation.situations["score"][: len(rows)]
        return scores

    def take_log(self) -> Log:
        return self.simulation.take_log()

    def snapshot(self) -> MatchSnapshot:
        """A copy of the games and of what the coaches remember of them."""
        seats = [seat.state(self.book) for seat in self._seats]
        return MatchSnapshot(self.simulation.snapshot(), seats)

    def restore(self, snapshot: MatchSnapshot) -> None:
        self.simulation.restore(snapshot.simulation)
        self._seat([seat.state(self.book) for seat in snapshot.seats])
