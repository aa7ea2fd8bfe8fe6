"""Labelled plays for training."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rushsim.coach.arrays import Array, Floats, Ints, raw
from rushsim.coach.game_slots import WATCHER
from rushsim.coach.orders import Orders
from rushsim.coach.results import Results
from rushsim.engine.model.codes import Phase
from rushsim.engine.model.records import new
from rushsim.engine.model.status import Outcome
from rushsim.engine.model.units import DEFENSE, OFFENSE, PLAYERS
from rushsim.sim.match import Match
from rushsim.sim.simulation import Log
from rushsim.sim.starts import Starts


@dataclass(frozen=True, eq=False)
class Trials:
    """Arrays of one shape, with the plays as numbers in the book."""

    offense: Ints
    defense: Ints
    results: Results  # zeros for a play that was stopped early
    trail: Floats  # [..., ticks + 1, 16, 2] as in a view. A shorter play repeats its last frame
    log: Log  # a play's game_id is its flat index
    seen: Array  # what `see` made of each play

    def reshaped(self, *shape: int) -> "Trials":
        return replace(
            self,
            offense=self.offense.reshape(shape),
            defense=self.defense.reshape(shape),
            results=Results(self.results.outcome.reshape(shape)),
            trail=self.trail.reshape(*shape, *self.trail.shape[1:]),
            seen=self.seen.reshape(*shape, *self.seen.shape[1:]),
        )


@dataclass(frozen=True, eq=False)
class ScriptedSwitch:
    """A switch for each row of a batch of starts."""

    team: int
    plays: Ints  # [rows, 8], or -1
    ticks: Ints


def run_trials(
    match: Match,
    starts: Starts,
    trail: int | None,
    stop: bool,
    scripts: Sequence[ScriptedSwitch] | None = None,
    see: Callable[[Ints], Array] | None = None,
) -> Trials:
    """Play the starts. With `stop`, each play goes no further than its trail.

    `see` is given the slots of plays that go no further, and returns a row for each.
    """
    simulation, count = match.simulation, len(starts)
    outcomes, calls = new(Outcome, count), np.zeros((count, 2), np.int64)
    trails = np.zeros((count, 0 if trail is None else trail + 1, PLAYERS, 2), np.float32)
    last = [trail] if stop and trail is not None else []
    ticks = [tick for script in scripts or () for tick in np.unique(script.ticks).tolist()]
    seen = np.zeros((count, 0))
    simulation.listen(WATCHER, ticks=[*ticks, *last], whistle=True)
    games, situations = simulation.games, simulation.situations

    def collect(slots: Ints, rows: Ints) -> None:
        nonlocal seen
        ended = situations["phase"][slots] == Phase.WHISTLE.value
        raw(outcomes)[rows[ended]] = raw(games["outcome"])[slots[ended]]
        calls[rows] = games["calls"]["called"][slots]
        if trail is not None:
            paths = simulation.views(0, slots).trail
            moments = np.minimum(np.arange(trail + 1), paths.shape[1] - 1)
            trails[rows] = paths[:, moments]
        if see:
            found = np.asarray(see(slots))
            seen = seen if seen.size else np.zeros((count, *found.shape[1:]), found.dtype)
            seen[rows] = found

    phases, now = situations["phase"], situations["tick"]
    for rows in match.start_waves(starts):
        match.step()
        while len(slots := simulation.waiting(WATCHER)):
            is_done = (phases[slots] == Phase.WHISTLE.value) | np.isin(now[slots], last)
            done, live = slots[is_done], slots[~is_done]
            if len(done):
                collect(done, rows[done])
                simulation.abandon(done)
            for script in scripts or ():
                if len(due := live[script.ticks[rows[live]] == now[live]]):
                    orders = Orders(simulation.views(script.team, due))
                    orders.switch(script.plays[rows[due]])
                    simulation.give(orders)
            match.step(WATCHER)
    offense, defense = calls[:, OFFENSE], calls[:, DEFENSE]
    return Trials(offense, defense, Results(outcomes), trails, match.take_log(), seen)
