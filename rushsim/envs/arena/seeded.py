"""What the adapters share: seeds and snapshots."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from rushsim.coach.arrays import Bools
from rushsim.envs.arena import Arena, EnvSnapshot, Sight


class Seeded:
    """An environment whose episodes follow its `np_random`.

    A generator is drawn from once, to begin the streams of episodes, which run on in compiled code.
    """

    _arena: Arena
    _used: np.random.Generator | None = None
    np_random: Any

    def _begin(
        self,
        seeds: Sequence[int | None],
        options: Mapping[str, Any] | None,
        which: Bools | None = None,
    ) -> Sight:
        if self.np_random is not self._used:
            seeds = [self.np_random.integers(2**63) if seed is None else seed for seed in seeds]
        sight = self._arena.reset(seeds, options, which)
        self._used = self.np_random
        return sight

    def _go_back(self, snapshot: EnvSnapshot) -> Sight:
        sight, self._used = self._arena.restore(snapshot), self.np_random
        return sight

    def snapshot(self) -> EnvSnapshot:
        """All that the future depends on: the games, their dice and the opponent's memory."""
        return self._arena.snapshot()
