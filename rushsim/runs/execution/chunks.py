"""Playing one chunk, or reading it back from a run folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from rushsim.coach.errors import CoachError
from rushsim.engine.model.records import new
from rushsim.engine.model.status import GameStatus
from rushsim.engine.model.units import HOME, NOBODY
from rushsim.runs.execution.batch import Batch
from rushsim.runs.execution.chunk_plan import Chunk
from rushsim.runs.execution.process import is_out_of_memory
from rushsim.runs.requests.changes import book_of
from rushsim.runs.run import totalled_tables
from rushsim.runs.storage.folder import chunk_path, encode, open_parquet
from rushsim.runs.tables.columns import Array, labelled, numbers, values_of
from rushsim.runs.tables.log_tables import tables_of
from rushsim.runs.tables.plays import games_table
from rushsim.runs.tables.totals import GameFigures, Totals, figures_of, totals_of
from rushsim.runs.tables.tracking import marked_full
from rushsim.sim.match import Match
from rushsim.sim.pulse import Pulse
from rushsim.sim.series import play_series

SLOTS, SLOTS_COACHED = 256, 1024  # the first fits the cache; the second spreads Python's costs
SLOTS_TRACKED = 32  # each has room for the frames of the longest play

OnCall = Callable[[int], None]


class ChunkResult(NamedTuple):
    chunk: Chunk
    totals: Totals
    by_game: GameFigures
    tables: dict[str, Any]  # as the chunk's `keep` says


class ChunkFailure(NamedTuple):
    chunk: Chunk
    team: int  # whose coach failed
    error: CoachError

    def add_repeat_command(self, batch: Batch) -> None:
        chunk, _, error = self
        number = chunk.start if error.game_id is None else error.game_id - chunk.first_id
        request, what = batch.request_for(number), f"just that {batch.request.COMMAND[:-1]}"
        if len(error.games) > 1:
            reps = (chunk.stop - 1) // batch.matchups - chunk.start // batch.matchups + 1
            first = batch.request_for(chunk.start).first
            request, what = batch.request.but(first=first, **{request.COUNT: reps}), "that batch"
        error.args = (f"{error}\n\nTo repeat {what} in one process:\n  {request.command()}",)


ChunkOutcome = ChunkResult | ChunkFailure


def _narrowed(error: CoachError, batch: Batch, chunk: Chunk, on_call: OnCall) -> CoachError:
    """A batch coach fails on many games at once. Find one that fails by itself."""
    book = book_of(batch.setup)
    for game_id, _ in error.games if len(error.games) > 1 else ():
        number = game_id - chunk.first_id
        try:
            match = Match(book, *batch.coaches, 1, log=False, on_call=on_call)
            _play(match, batch, chunk._replace(start=number, stop=number + 1))
        except CoachError as alone:
            return alone
    return error


def _with_reps(rows: pa.Table, batch: Batch, chunk: Chunk) -> pa.Table:
    reps = batch.rep_of(values_of(rows["game_id"]) - chunk.first_id)
    return labelled(rows.add_column(1, "rep", [numbers(reps)]), batch.labels)


def _play(match: Match, batch: Batch, chunk: Chunk) -> Array:
    """The games' final situations, if they are whole games."""
    order = np.arange(chunk.start, chunk.stop)
    if not batch.is_games:
        # The same matchup over and over lets the processor predict the engine's branches.
        order = order[np.argsort(order % batch.matchups, kind="stable")]
        match.play(batch.starts(match.book, order, order + chunk.first_id))
        return new(GameStatus, 0)
    starts = batch.starts(match.book, order, order + chunk.first_id)
    if batch.series:
        places = batch.rep_of(order) // batch.series
        _, firsts, which = np.unique(places, return_index=True, return_inverse=True)
        series = [batch.series_before(match, order[k], chunk.first_id) for k in firsts]
        return play_series(match, starts, [series[k] for k in which])
    match.start(starts)
    match.run()
    return match.simulation.situations


def play_chunk(batch: Batch, chunk: Chunk, on_call: OnCall | None = None) -> ChunkOutcome:
    book, count, speaker = book_of(batch.setup), chunk.stop - chunk.start, HOME
    slots = SLOTS_COACHED if batch.is_coached else SLOTS_TRACKED if chunk.tracking else SLOTS
    slots = count if batch.is_games else slots

    def watch(team: int) -> None:
        nonlocal speaker
        speaker = speaker if team == NOBODY else team
        if on_call:
            on_call(team)

    size, pulse = min(count, slots), on_call if isinstance(on_call, Pulse) else None
    try:
        match = Match(book, *batch.coaches, size, film=chunk.tracking, on_call=watch, pulse=pulse)
        finals = _play(match, batch, chunk)
    except CoachError as error:
        if on_call and is_out_of_memory(error):  # perhaps another coach's doing
            raise
        failure = error
    else:
        return _result(match, finals, batch, chunk)
    failure = _narrowed(failure, batch, chunk, watch)  # out here, so its traceback is its own
    return ChunkFailure(chunk, speaker, failure)


def _result(match: Match, finals: Array, batch: Batch, chunk: Chunk) -> ChunkResult:
    book = match.book
    is_kept = chunk.keep != "totals"
    log = match.take_log()
    tables = tables_of(log, book, events=is_kept, tracking=chunk.tracking)
    tables["plays"] = _with_reps(tables["plays"], batch, chunk)
    if batch.values is not None:
        from rushsim.runs.tables.value_columns import with_values_of_log

        tables["plays"] = with_values_of_log(tables["plays"], log.plays, batch.values, book)
    if batch.is_games:
        ids = np.arange(chunk.start, chunk.stop) + chunk.first_id
        games = games_table(ids, finals, book, [coach.name for coach in batch.coaches])
        tables["games"] = _with_reps(games, batch, chunk)
    kept = tables if is_kept else {}
    if chunk.keep == "files":
        if chunk.tracking:
            tables["tracking"] = marked_full(tables["tracking"])
        kept = {name: encode(rows) for name, rows in tables.items()}
    return _summed(chunk, tables, kept)


def _summed(chunk: Chunk, tables: dict[str, pa.Table], kept: dict[str, Any]) -> ChunkResult:
    by_game = figures_of(tables, chunk.first_id + chunk.start, chunk.stop - chunk.start)
    return ChunkResult(chunk, totals_of(tables), by_game, kept)


def read_chunk(folder: Path, batch: Batch, chunk: Chunk) -> ChunkResult:
    """Raises `RushsimError` unless all of its files are whole."""
    for name in ("events", "tracking") if chunk.tracking else ("events",):
        with open_parquet(chunk_path(folder, name, chunk.number)):
            pass
    has_values = batch.values is not None
    with totalled_tables(folder, chunk.number, batch.is_games, has_values) as tables:
        return _summed(chunk, tables, {})
