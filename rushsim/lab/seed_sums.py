"""Adding up the games that share dice, since only such sums are independent of each other."""

from collections.abc import Sequence
from math import prod

import numpy as np

from rushsim.errors import RushsimError
from rushsim.runs.execution.batch import Batch
from rushsim.runs.execution.chunks import ChunkResult
from rushsim.runs.tables.totals import GameFigures


class SeedSums:
    """Of batches that play the same matchups on the same seeds. Chunks may come in any order.

    A sum is a whole rep: within one, a coach has the same dice against every opposing play, so
    that they tell him nothing. A lone rep is split wherever no coach's dice link its plays.
    """

    def __init__(self, batches: Sequence[Batch]) -> None:
        if any(batch.series for batch in batches):
            cause = "A comparison or a sweep takes no series, as its intervals go by single games."
            raise RushsimError(f"{cause} Use a tournament.")
        first = batches[0]
        self._count, self._shape = len(batches), (len(first.offense) or 1, len(first.defense) or 1)
        offense = first.situation.team if first.situation else 0
        self._axes = tuple(
            -1 - side
            for side in (0, 1)
            if first.reps > 1 or any(offense ^ side in each.coached_teams for each in batches)
        )
        self.size = prod(self._shape[axis] for axis in self._axes)  # games in a sum
        self._waiting: dict[int, dict[int, GameFigures]] = {}  # by first game, and batch
        self._played = 0
        self._rest = np.zeros((len(batches), len(GameFigures._fields), 0), np.int64)

    def add(self, result: ChunkResult) -> list[GameFigures]:
        """For each batch, the sums that this chunk completes."""
        self._waiting.setdefault(result.chunk.start, {})[result.chunk.batch] = result.by_game
        parts = [self._rest]
        while len(self._waiting.get(self._played, ())) == self._count:
            by_batch = self._waiting.pop(self._played)
            parts.append(np.array([by_batch[batch] for batch in sorted(by_batch)]))
            self._played += parts[-1].shape[-1]
        games = np.concatenate(parts, axis=-1)
        reps = games.shape[-1] // prod(self._shape)
        whole, self._rest = np.split(games, [reps * prod(self._shape)], axis=-1)
        sums = whole.reshape(*games.shape[:2], reps, *self._shape).sum(axis=self._axes)
        return [GameFigures(*map(np.ravel, batch)) for batch in sums]
