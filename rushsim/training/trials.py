"""Labelled plays for training."""

from dataclasses import dataclass

import numpy as np

from rushsim.coach.arrays import Bools, Floats, Ints, raw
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

    def reshaped(self, *shape: int) -> "Trials":
        return Trials(
            self.offense.reshape(shape),
            self.defense.reshape(shape),
            Results(self.results.outcome.reshape(shape)),
            self.trail.reshape(*shape, *self.trail.shape[1:]),
            self.log,
        )


@dataclass(frozen=True, eq=False)
class ScriptedSwitch:
    """A switch for each row of a batch of starts."""

    team: int
    plays: Ints  # or -1
    players: Bools  # [rows, 8]
    ticks: Ints


def run_trials(
    match: Match, starts: Starts, trail: int | None, stop: bool, script: ScriptedSwitch | None
) -> Trials:
    """Play the starts. With `stop`, each play goes no further than its trail."""
    simulation, count = match.simulation, len(starts)
    outcomes, calls = new(Outcome, count), np.zeros((count, 2), np.int64)
    trails = np.zeros((count, 0 if trail is None else trail + 1, PLAYERS, 2), np.float32)
    last = [trail] if stop and trail is not None else []
    ticks = np.unique(script.ticks).tolist() if script else []
    simulation.listen(WATCHER, ticks=[*ticks, *last], whistle=True)
    games, situations = simulation.games, simulation.situations

    def collect(slots: Ints, rows: Ints) -> None:
        ended = situations["phase"][slots] == Phase.WHISTLE.value
        raw(outcomes)[rows[ended]] = raw(games["outcome"])[slots[ended]]
        calls[rows] = games["calls"]["called"][slots]
        if trail is not None:
            seen = simulation.views(0, slots).trail
            moments = np.minimum(np.arange(trail + 1), seen.shape[1] - 1)
            trails[rows] = seen[:, moments]

    phases, now = situations["phase"], situations["tick"]
    for rows in match.start_waves(starts):
        match.step()
        while len(slots := simulation.waiting(WATCHER)):
            is_done = (phases[slots] == Phase.WHISTLE.value) | np.isin(now[slots], last)
            done, live = slots[is_done], slots[~is_done]
            if len(done):
                collect(done, rows[done])
                simulation.abandon(done)
            if script and len(due := live[script.ticks[rows[live]] == now[live]]):
                orders = Orders(simulation.views(script.team, due))
                orders.switch(script.plays[rows[due]], script.players[rows[due]])
                simulation.give(orders)
            match.step(WATCHER)
    return Trials(calls[:, OFFENSE], calls[:, DEFENSE], Results(outcomes), trails, match.take_log())
