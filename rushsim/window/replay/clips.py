"""Long lists of clips, each of which is made when it is asked for."""

from collections.abc import Callable, Sequence
from typing import Any

import pyarrow as pa

from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.errors import RushsimError
from rushsim.playbook import CompiledBook
from rushsim.render.clip import Clip
from rushsim.render.stored import stored_clip
from rushsim.reports.play_by_play import describe_play
from rushsim.reports.rows import Row
from rushsim.runs.replay import Replay, load_replay
from rushsim.runs.run import Run
from rushsim.runs.tables.columns import values_of
from rushsim.sim.starts import Situation, play_starts
from rushsim.window.game.session import Session

MOST_LISTED = 100_000
REPETITIONS = 1000


class LazyClips(Sequence[Clip]):
    def __init__(self, count: int, make: Callable[[int], Clip]) -> None:
        self._count, self._make = count, make

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return self._make(range(self._count)[index])


def repetitions(
    book: CompiledBook,
    coaches: tuple[PreparedCoach, PreparedCoach],
    offense: str | None,
    defense: str | None,
    seed: int = 0,
    situation: Situation | None = None,
) -> LazyClips:
    """One matchup again and again, with the dice of `sim plays`. Home is the offense."""

    def make(repetition: int) -> Clip:
        stop = Session(
            book, coaches, play_starts(book, offense, defense, repetition, seed, situation)
        ).advance()
        if stop.trouble or not stop.finished:
            raise RushsimError(stop.trouble)
        return stop.finished

    return LazyClips(REPETITIONS, make)


class RunClips(LazyClips):
    """The plays of a run, or of one of its games, up to `MOST_LISTED`."""

    def __init__(self, run: Run, game: int | None = None) -> None:
        self.run, pieces = run, list[pa.Table]()
        try:
            for chunk in run.chunks("plays"):
                pieces.append(
                    chunk if game is None else chunk.filter(values_of(chunk["game_id"]) == game)
                )
                if sum(map(len, pieces)) > MOST_LISTED:
                    break
            if not any(map(len, pieces)):
                raise RushsimError(
                    f"{run.path} has no plays{'' if game is None else f' of game {game}'}."
                )
            self.plays = pa.concat_tables(pieces).slice(0, MOST_LISTED)
            describe_play(self.row(0), run.teams())
        except (LookupError, ValueError, TypeError) as error:
            raise RushsimError(f"The plays table of {run.path} is damaged: {error}.") from None
        super().__init__(len(self.plays), lambda index: stored_clip(self.replay(index)))

    def row(self, index: int) -> Row:
        row: Row = self.plays.slice(index, 1).to_pylist()[0]
        return row

    def is_game(self, row: Row) -> bool:
        return self.run.is_game(row["game_id"])

    def find(self, play: str) -> int:
        """The first play with that `play_id`, or in which that play was called."""
        wanted = int(play) if play.isdecimal() else play
        columns = (
            self.plays[name].to_pylist() for name in ("play_id", "offense_play", "defense_play")
        )
        for index, names in enumerate(zip(*columns, strict=True)):
            if wanted in names:
                return index
        advice = (
            ""
            if self.is_game(self.row(0))
            else " Each of its plays is a game: pick one with --game."
        )
        raise RushsimError(f"{self.run.path} has no play {play}.{advice}")

    def replay(self, index: int) -> Replay:
        row = self.row(index)
        return load_replay(self.run, row["game_id"], row["play_id"])
