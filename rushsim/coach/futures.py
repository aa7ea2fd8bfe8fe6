"""Futures imagined from a view, a guess at the opponent's play and new dice."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from rushsim.coach.arrays import Bools, Ints, Seeds, raw, waves
from rushsim.coach.book_index import Plays
from rushsim.coach.errors import OrderError
from rushsim.coach.game_slots import EVERY_TICK, WATCHER, GameSlots
from rushsim.coach.orders import Answer, Orders
from rushsim.coach.results import Results
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.records import new
from rushsim.engine.model.status import Outcome
from rushsim.engine.model.units import NOBODY
from rushsim.engine.sight import imagine
from rushsim.errors import RushsimError

if TYPE_CHECKING:
    from rushsim.coach.views import Views

AT_ONCE = 256  # futures that `run` holds in memory


class Futures:
    """Flat rows in the order [games, candidates, rollouts]. Each ends at its whistle.

    Fill in `orders`, then `run` to the end, or `step` and look at `views` and give more.
    """

    def __init__(
        self,
        views: "Views",
        guesses: Plays,
        rollouts: int,
        candidates: int | Sequence[Answer],
        seeds: Seeds | None,
    ) -> None:
        count = len(candidates) if isinstance(candidates, Sequence) else int(candidates)
        if rollouts < 1 or count < 1:
            raise RushsimError("Imagine at least one candidate and one rollout.")
        if (views.phase > Phase.LIVE.value).any():
            raise RushsimError("A future can be imagined only at a call or during a play.")
        self.shape = len(views), count, rollouts
        self.source, self.candidate, self.rollout = np.indices(self.shape).reshape(3, -1)
        self._origin = views
        self._simulation: GameSlots | None = None
        by_rollout = self.source, self.rollout
        self.guesses = _guesses(views, guesses, rollouts)[by_rollout].astype(np.int64)
        seeds = views.rng.seeds(rollouts) if seeds is None else np.asarray(seeds, np.uint64)
        self._seeds = np.broadcast_to(seeds, (len(views), rollouts))[by_rollout]
        for number, answer in enumerate(candidates if isinstance(candidates, Sequence) else ()):
            if answer is not None:
                self.orders[self.candidate == number].add(answer)

    def __len__(self) -> int:
        return len(self.source)

    @cached_property
    def orders(self) -> Orders:
        """What his side is told at the next `step` or `run`. Finished futures ignore it."""
        return Orders(self.views) if self._simulation else Orders(self._origin, self.source)

    @cached_property
    def views(self) -> "Views":
        """What he would see of each future now. They have no trail."""
        return type(self._origin)(self._all().observe(self._origin.team, np.arange(len(self))))

    @property
    def live(self) -> Bools:
        """Which futures have not had their whistle."""
        if self._simulation is None:
            return np.ones(len(self), bool)
        live: Bools = self._simulation.situations["phase"] < Phase.WHISTLE.value
        return live

    def _new_simulation(self, size: int) -> GameSlots:
        simulation = GameSlots(self._origin.book, size, log=False)
        simulation.listen(WATCHER, whistle=True)  # never heard, so each stays at its whistle
        return simulation

    def _fill(self, simulation: GameSlots, rows: Ints) -> None:
        views, guesses, seeds = self._origin, self.guesses[rows], self._seeds[rows]
        games, book = simulation.games, views.book.record
        imagine(views.records, self.source[rows], views.team, guesses, seeds, games, book)
        simulation.coach_seeds[: len(rows), views.team] = ~seeds

    def _all(self) -> GameSlots:
        if self._simulation is None:
            self._simulation = self._new_simulation(len(self))
            self._fill(self._simulation, np.arange(len(self)))
        return self._simulation

    def _give(self, simulation: GameSlots, slots: Ints, rows: Ints) -> None:
        if "orders" in vars(self):
            try:
                self.orders.apply(simulation.games, slots, rows)
            except OrderError as error:
                raise RushsimError(f"In an imagined future: {error}") from None

    def _go_on(self, ticks: int | None) -> None:
        simulation, team, live = self._all(), self._origin.team, np.flatnonzero(self.live)
        self._give(simulation, live, live)
        simulation.listen(team, ticks=EVERY_TICK if ticks else ())
        for _ in range(ticks or 1):
            simulation.advance(team)
        for stale in ("orders", "views"):
            vars(self).pop(stale, None)

    def step(self, ticks: int = 1) -> None:
        """Give the orders and go on that many ticks. From a call, the first is the line-up."""
        if ticks < 1:
            raise RushsimError("A step is at least one tick.")
        self._go_on(ticks)

    def run(self) -> Results:
        """Give the orders and play to the whistle. Results are [games, candidates, rollouts]."""
        outcomes = new(Outcome, len(self))
        if self._simulation:
            self._go_on(None)
            raw(outcomes)[:] = raw(self._simulation.games["outcome"])
            return Results(outcomes.reshape(self.shape))
        simulation = self._new_simulation(min(len(self), AT_ONCE))
        for rows in waves(np.arange(len(self)), AT_ONCE):
            self._fill(simulation, rows)
            self._give(simulation, np.arange(len(rows)), rows)
            simulation.advance()
            raw(outcomes)[rows] = raw(simulation.games["outcome"])[: len(rows)]
        return Results(outcomes.reshape(self.shape))


def _guesses(views: "Views", guesses: Plays, rollouts: int) -> Ints:
    """[games, rollouts], checked, since the engine trusts them."""
    index, shape = views.index, (len(views), rollouts)
    formations = views.opponent_formation
    if guesses is None:
        numbers = np.full(shape, NOBODY)
        for formation in np.unique(formations[formations != NOBODY]):
            plays = index.formation_plays[formation]
            numbers[formations == formation] = np.resize(plays, rollouts)
        return numbers
    given = index.numbers(guesses, 1 - views.team)
    if given.shape not in ((), shape[:1], shape):
        raise RushsimError(f"Guesses are one play or shape {shape[:1]} or {shape}.")
    numbers = np.broadcast_to(given[:, None] if given.ndim == 1 else given, shape)
    is_open, plays = numbers == NOBODY, index.plays
    fits = np.where(
        views.lined_up[:, None],
        ~is_open & (plays["formation"][numbers] == formations[:, None]),
        is_open | (plays["side"][numbers] != views.side[:, None]),
    )
    for row, column in np.argwhere(~fits)[:1]:
        view, guess = views.view(row), index.ids[numbers[row, column]]
        where = f"in formation {view.opponent_formation}" if view.lined_up else "on that side"
        raise RushsimError(
            f"{guess} is no guess at the opponent's play: he is not running it {where}."
        )
    return numbers
