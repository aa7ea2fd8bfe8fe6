"""Practice plays of one pair of formations, in which either side switches on cue."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

import rushsim
from rushsim_ai.toolkit.drills import numbers_of
from rushsim_ai.toolkit.pairs import Array, Pair

Where = rushsim.Situation | Sequence[rushsim.Situation] | None


class Signal(NamedTuple):
    """At that tick each player of a side joins a play, which is a place in the pair."""

    tick: int
    plans: Array  # [rows, 8], or [rows, 1] for the whole team
    is_ours: bool = True


class Scrimmage(NamedTuple):
    scout: rushsim.Scout
    pair: Pair
    side: str = "offense"

    @property
    def plays(self) -> list[rushsim.Play]:
        """Ours."""
        return [self.scout.playbook.plays[each] for each in self.pair.ours]

    def trials(
        self,
        called: Array,
        facing: Array,
        cues: Sequence[Signal],
        stream: str,
        situation: Where = None,
        repetition: ArrayLike | None = None,
        **keywords: Any,
    ) -> rushsim.Trials:
        """The scout's `run_rows`, with calls as places in the pair and by default all dice new."""
        scout = self.scout
        ours = numbers_of(scout.book, self.pair.ours, scout.team)
        theirs = numbers_of(scout.book, self.pair.theirs, 1 - scout.team)
        offense, defense = (ours[called], theirs[facing])[:: 1 if self.side == "offense" else -1]
        switches = [(tick, (ours if own else theirs)[plans], own) for tick, plans, own in cues]
        return scout.run_rows(
            offense, defense, np.arange(len(called)) if repetition is None else repetition,
            side=self.side, stream=stream, situation=situation, switches=switches, log=False,
            **keywords,
        )  # fmt: skip

    def run(
        self,
        called: Array,
        facing: Array,
        cues: Sequence[Signal],
        stream: str,
        situation: Where = None,
        repetition: ArrayLike | None = None,
    ) -> rushsim.Results:
        return self.trials(called, facing, cues, stream, situation, repetition).results
