"""How a run's batches are cut into chunks. It depends on the settings, never on the workers."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from typing import Literal, NamedTuple

from rushsim.runs.execution.batch import Batch
from rushsim.sim.starts import Situation

PLAYS_PER_GAME, GAME_SECONDS = 160, 3600  # roughly, under the standard rules
HURRIED_PLAYS, HURRIED_SECONDS = 25, 10  # of those, what the ends of the halves add, and their pace
CHUNKS_WANTED = 16  # so that the workers of a short run finish together
LIMITS = {  # the fewest and most games in a chunk, by whether they are whole games and coached
    (False, False): (4096, 32768),
    (False, True): (256, 8192),
    (True, False): (24, 200),
    (True, True): (8, 200),
}
MOST_TRACKED = 480  # plays in a chunk

Keep = Literal["totals", "tables", "files"]


class Chunk(NamedTuple):
    number: int  # in the run
    batch: int
    start: int  # its games, by their numbers in the batch
    stop: int
    first_id: int  # the game_id of the batch's game 0
    tracking: bool
    keep: Keep


def _plays_in_a_game(batch: Batch) -> int:
    if not batch.is_games:
        return 1
    quarter, start = batch.setup.rules.quarter_seconds, batch.situation or Situation()
    seconds = max(4 - start.quarter, 0) * quarter + (start.clock or quarter)
    steady = -(-(PLAYS_PER_GAME - HURRIED_PLAYS) * seconds // GAME_SECONDS)
    return steady + min(HURRIED_PLAYS, seconds // HURRIED_SECONDS)


class ChunkPlan:
    def __init__(self, batches: Sequence[Batch], tracking: bool, keep: Keep) -> None:
        self._sizes, self._tracking, self._keep = [batch.size for batch in batches], tracking, keep
        games, is_games = sum(self._sizes), batches[0].is_games
        plays_each = PLAYS_PER_GAME if is_games else 1
        fewest, most = LIMITS[is_games, any(batch.is_coached for batch in batches)]
        most = MOST_TRACKED // plays_each if tracking else most
        self.chunk_size = min(max(-(-games // CHUNKS_WANTED), fewest), most)
        # A chunk that begins in the middle of a series has to play its beginning again.
        if (series := batches[0].series) and not tracking:
            self.chunk_size = series * min(max(self.chunk_size // series, fewest), most // series)
        self.games = games
        self.plays = sum(batch.size * _plays_in_a_game(batch) for batch in batches)  # roughly
        # A lone batch counts from its first rep, so that a game keeps its id when it is repeated.
        first = batches[0].first * batches[0].matchups if len(batches) == 1 else 0
        self.first_ids = list(accumulate(self._sizes[:-1], initial=first))
        counts = (-(-size // self.chunk_size) for size in self._sizes)
        *self._first_numbers, self.chunk_count = accumulate(counts, initial=0)

    def chunks_of(self, batch: int) -> Iterator[Chunk]:
        size, first_id = self._sizes[batch], self.first_ids[batch]
        for number, start in enumerate(range(0, size, self.chunk_size), self._first_numbers[batch]):
            stop = min(start + self.chunk_size, size)
            yield Chunk(number, batch, start, stop, first_id, self._tracking, self._keep)

    def chunks(self, in_step: bool) -> Iterator[Chunk]:
        by_batch = map(self.chunks_of, range(len(self._sizes)))
        return chain.from_iterable(zip(*by_batch, strict=True) if in_step else by_batch)
