"""One stored play as frames: from its tracking, or by simulating it again."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import pyarrow as pa

from rushsim.coach.loading.prepared import CoachSpec
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import PLAYERS
from rushsim.errors import RushsimError
from rushsim.playbook import Team
from rushsim.runs.execution.chunk_plan import Chunk
from rushsim.runs.execution.chunks import ChunkFailure, play_chunk
from rushsim.runs.execution.progress import reporting
from rushsim.runs.requests.options import RunOptions
from rushsim.runs.run import Run
from rushsim.runs.stored_game import (
    DAMAGE,
    WHAT_IF,
    NotRepeatableError,
    StoredGame,
    check_repeated,
    damaged,
)
from rushsim.runs.tables.lineups import shirt_of
from rushsim.runs.tables.tracking import frames_of
from rushsim.runs.what_if.players import Ratings, Stances
from rushsim.runs.what_if.question import WhatIf
from rushsim.training.scout import Progress


@dataclass(frozen=True, eq=False, repr=False)
class Replay:
    """Players are in the engine's order: the offense, then the defense."""

    row: dict[str, Any]  # of the plays table
    events: list[dict[str, Any]]  # notes included
    frames: Records  # `Frame`s in the engine's axes; frame_id 1 is frames[0]
    roles: list[str]
    player_ids: list[int]
    teams: tuple[Team, Team]  # home, away
    lead_in: Records  # the `Frame`s before those, if anybody moved before the snap
    run: Run
    coaches: Sequence[CoachSpec] = ()  # that were passed to `load_replay`

    @property
    def shirts(self) -> list[int]:
        return [shirt_of(player) for player in self.player_ids]

    def __repr__(self) -> str:
        text = "<Replay of game {game_id}, play {play_id}: {offense_play} against {defense_play}>"
        return text.format_map(self.row)

    def _repr_html_(self) -> str:
        from rushsim.render.notebook import replay_html  # only drawing loads pygame

        return replay_html(self)

    def export(
        self,
        path: str | os.PathLike[str],
        *,
        size: tuple[int, int] | None = None,
        tick: int | None = None,
        overlay: bool = True,
    ) -> None:
        """Write the play as a `.gif`, or one `tick` of it as a `.png`, of `size` pixels."""
        from rushsim.render.notebook import export_replay

        export_replay(self, path, size, overlay, tick)

    def what_if(
        self,
        offense: str | None = None,
        defense: str | None = None,
        reps: int | None = None,
        *,
        offense_ai: CoachSpec = None,
        defense_ai: CoachSpec = None,
        ratings: Ratings | None = None,
        stances: Stances | None = None,
        tick: int = 0,
        seed: int = 0,
        coaches: CoachSpec = None,
        tracking: bool | None = None,
        values: bool = False,
        out: str | os.PathLike[str] | None = None,
        overwrite: bool = False,
        progress: Progress | bool | None = None,
    ) -> Run:
        """Play it again from the snap or a `tick`, on its own dice or on `reps` others.

        `offense` and `defense` are other calls, and the two `_ai` other coaches. `ratings` is such
        as `{"RWR": {"speed": +10}}`, and `stances` such as `{"FS": (across, depth)}`. `coaches`
        are the run's own, where they are not installed. Each rep is a game of the run returned.
        """
        question = WhatIf(
            (offense, defense),
            (offense_ai, defense_ai),
            ratings or {},
            stances or {},
            tick,
            reps,
            seed,
        )
        options = RunOptions(values=values, out=out, overwrite=overwrite)
        if tracking is not None:
            options["tracking"] = tracking
        with reporting(progress) as report:
            passed = [*self.coaches, *_listed(coaches), *filter(None, question.coaches)]
            game = StoredGame(self.run, self.row["game_id"], passed, report)
            return question.answer(game, self.row, options)


def load_replay(run: Run, game_id: int, play_id: int = 1, *, coaches: CoachSpec = None) -> Replay:
    """Raises `RushsimError`, saying why, if the play is not stored and cannot be repeated.

    `coaches` is one or a list of the run's own coaches, for those that are not installed.
    """
    passed = _listed(coaches)
    try:
        row = run.rows("plays", game_id, play_id).to_pylist()[0]
        if run.settings.get("tracking"):
            tracking = run.rows("tracking", game_id, play_id)
        else:
            tracking = _tracked_again(run, row, passed)
        players = tracking.slice(0, PLAYERS)
        frames, snap = frames_of(tracking), 1 - tracking["frame_id"][0].as_py()
        return Replay(
            row,
            run.rows("events", game_id, play_id).to_pylist(),
            frames[snap:],
            players["player_position"].to_pylist(),
            players["player_id"].to_pylist(),
            run.teams(game_id),
            frames[:snap],
            run,
            passed,
        )
    except DAMAGE as error:
        raise damaged(error) from None


def _listed(coaches: CoachSpec) -> list[CoachSpec]:
    return list(coaches) if isinstance(coaches, list | tuple) else [coaches] if coaches else []


def _tracked_again(run: Run, row: dict[str, Any], passed: list[CoachSpec]) -> pa.Table:
    if run.settings.get("command") == WHAT_IF:
        raise RushsimError("This what-if has no tracking. Ask it again with tracking=True.")
    game_id, play_id = row["game_id"], row["play_id"]
    try:
        again = _game_again(run, game_id, passed) if passed else _last_game_again(run, game_id)
        check_repeated(row, again.plays.slice(play_id - 1, 1).to_pylist())
    except NotRepeatableError as error:
        fix = "A run with --tracking can always be watched."
        raise RushsimError(f"{error} This run has no tracking. {fix}") from None
    return again.rows("tracking", game_id, play_id)


def _game_again(run: Run, game_id: int, passed: Sequence[CoachSpec] = ()) -> Run:
    game = StoredGame(run, game_id, passed)
    chunk = Chunk(0, 0, game.number, game.number + 1, game.first_id, True, "tables")
    outcome = play_chunk(game.coached_batch(), chunk)
    if isinstance(outcome, ChunkFailure):
        raise outcome.error
    return Run(run.manifest, None, [outcome.tables])


_last_game_again = lru_cache(maxsize=1)(_game_again)
