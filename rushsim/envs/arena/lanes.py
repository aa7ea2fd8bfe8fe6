"""A match that can take one game's snapshot into every slot."""

import copy
from functools import cached_property
from pathlib import PurePath

from rushsim.coach.arrays import Ints
from rushsim.coach.base import defines
from rushsim.sim.driver import CoachDriver
from rushsim.sim.match import Match, MatchSnapshot
from rushsim.sim.starts import Starts


def _may_remember(driver: CoachDriver) -> bool:
    """Whether he has anything, beside his model, in which to keep what he has seen of a game."""
    coach = driver.coach
    state = coach.__getstate__() or {}
    if driver.history is not None or defines(type(coach), "begin") or not isinstance(state, dict):
        return True
    constant = str | int | float | PurePath | None
    return not all(isinstance(value, constant) for name, value in state.items() if name != "model")


class SplitMatch:
    """One `Match` for all the slots or, while it is split, a *lane* for each: a match of one game.

    How a coach keeps his memory is his own affair, so it can only be copied whole. Each lane then
    has a copy of him, to whom its game is the only one.
    """

    def __init__(self, whole: Match) -> None:
        self._whole, self._is_split = whole, False
        self.simulation, self.coached = whole.simulation, whole.coached

    @cached_property
    def _lanes(self) -> list[Match]:
        """Each gets its own coaches when it is restored."""
        lanes = [copy.copy(self._whole) for _ in range(self.simulation.size)]
        for slot, lane in enumerate(lanes):
            lane.simulation, lane.size = self.simulation.lane(slot), 1
        return lanes

    @property
    def _matches(self) -> list[Match]:
        return self._lanes if self._is_split else [self._whole]

    def start(self, starts: Starts, slots: Ints) -> None:
        self._is_split &= len(slots) < self.simulation.size
        if not self._is_split:
            self._whole.start(starts, slots)
            return
        for row, slot in enumerate(slots.tolist()):
            self._lanes[slot].start(starts[row])

    def step(self, *heard: int) -> None:
        for match in self._matches:
            match.step(*heard)

    def snapshot(self) -> list[MatchSnapshot]:
        return [match.snapshot() for match in self._matches]

    def restore(self, snapshots: list[MatchSnapshot]) -> None:
        """They are of as many games as there are slots, or of one."""
        first, size = snapshots[0], self.simulation.size
        if len(snapshots) * len(first.simulation.games) < size:
            if any(map(_may_remember, first.drivers)):
                snapshots = snapshots * size
            else:
                snapshots = [first._replace(simulation=first.simulation.repeated(size))]
        self._is_split = len(snapshots) > 1
        for match, snapshot in zip(self._matches, snapshots, strict=True):
            match.restore(snapshot)
