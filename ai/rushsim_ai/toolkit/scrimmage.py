"""Practice plays of one pair of formations, in which either side switches on cue."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

import rushsim
from rushsim_ai.toolkit.drills import numbers_of
from rushsim_ai.toolkit.pairs import Array, Pair

BATCH = 512


class Signal(NamedTuple):
    """At that tick each player of a side joins a play, which is a place in the pair."""

    tick: int
    plans: Array  # [rows, 8], or [rows, 1] for the whole team
    is_ours: bool = True


def outcomes(views: rushsim.Views) -> Array:
    return views.result.outcome


class Scrimmage(NamedTuple):
    scout: rushsim.Scout
    pair: Pair
    side: str = "offense"

    @property
    def plays(self) -> list[rushsim.Play]:
        """Ours."""
        return [self.scout.playbook.plays[each] for each in self.pair.ours]

    def watch(
        self,
        see: Callable[[rushsim.Views], Array],
        until: int | None,
        called: Array,
        facing: Array,
        cues: Sequence[Signal],
        stream: str,
        situation: rushsim.Situation | Sequence[rushsim.Situation] | None = None,
        repetition: ArrayLike | None = None,
    ) -> Array:
        """What `see` makes of each row at the whistle, or at the tick `until` if that comes first.

        Calls are places in the pair. Without `repetition`, each row has its own dice.
        """
        scout, count = self.scout, len(called)
        ours = numbers_of(scout.book, self.pair.ours, scout.team)
        theirs = numbers_of(scout.book, self.pair.theirs, 1 - scout.team)
        offense, defense = (ours[called], theirs[facing])[:: 1 if self.side == "offense" else -1]
        dice = np.arange(count) if repetition is None else repetition
        starts = scout.play_starts(offense, defense, dice, self.side, stream, situation)
        simulation = rushsim.Simulation(scout.book, min(count, BATCH), log=False, trail=until)
        last = [] if until is None else [until]
        simulation.listen(scout.team, ticks=[*(cue.tick for cue in cues), *last], whistle=True)
        rows, seen = [], []
        for first in range(0, count, BATCH):
            simulation.start(starts[first : first + BATCH])
            simulation.advance()
            while len(slots := simulation.waiting(scout.team)):
                now = simulation.situations[["phase", "tick"]][slots]
                is_over = (now["phase"] == rushsim.Phase.WHISTLE.value) | (now["tick"] == until)
                if len(over := slots[is_over]):
                    rows.append(first + over)
                    seen.append(see(simulation.views(scout.team, over)))
                    simulation.abandon(over)
                for tick, plans, is_ours in cues:
                    if len(due := slots[~is_over & (now["tick"] == tick)]):
                        orders = rushsim.Orders(simulation.views(scout.team ^ (not is_ours), due))
                        joined = (ours if is_ours else theirs)[plans[first + due]]
                        orders.switch(np.broadcast_to(joined, (len(due), rushsim.TEAM_SIZE)))
                        simulation.give(orders)
                simulation.advance(scout.team)
        return np.concatenate(seen)[np.argsort(np.concatenate(rows))]

    def run(
        self,
        called: Array,
        facing: Array,
        cues: Sequence[Signal],
        stream: str,
        situation: rushsim.Situation | Sequence[rushsim.Situation] | None = None,
        repetition: ArrayLike | None = None,
    ) -> rushsim.Results:
        seen = self.watch(outcomes, None, called, facing, cues, stream, situation, repetition)
        return rushsim.Results(seen)
