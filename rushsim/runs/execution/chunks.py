"""Chunks: how batches are cut, and the work of playing one."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
import pyarrow as pa

from rushsim.coach.errors import CoachError
from rushsim.engine.model.records import new
from rushsim.engine.model.state import Situation
from rushsim.engine.model.units import HOME, NOBODY
from rushsim.runs.execution.batch import Batch
from rushsim.runs.requests.changes import book_of
from rushsim.runs.storage.folder import encode
from rushsim.runs.tables.columns import Array, labelled, numbers, values_of
from rushsim.runs.tables.log_tables import tables_of
from rushsim.runs.tables.plays import games_table
from rushsim.runs.tables.summary import Digest, digest
from rushsim.sim.match import Match

PLAYS_PER_GAME = 160  # roughly
CHUNKS_WANTED = 16  # so that the workers of a short run finish together
LIMITS = {  # the fewest and most games in a chunk, by whether they are whole games and coached
    (False, False): (4096, 32768),
    (False, True): (256, 8192),
    (True, False): (24, 200),
    (True, True): (8, 200),
}
MOST_TRACKED = 480  # plays in a chunk
SLOTS, SLOTS_COACHED = 256, 1024  # the first fits the cache; the second spreads Python's costs

Keep = Literal["totals", "tables", "files"]
OnCall = Callable[[int], None]


class Chunk(NamedTuple):
    number: int  # in the run
    batch: int
    start: int  # its games, by their numbers in the batch
    stop: int
    first_id: int  # the game_id of the batch's game 0
    tracking: bool
    keep: Keep


class Piece(NamedTuple):
    digest: Digest
    tables: dict[str, Any]  # as the chunk's `keep` says


class Failure(NamedTuple):
    team: int
    error: CoachError


Outcome = Piece | Failure


def plays_in(batch: Batch) -> int:
    return batch.size * (PLAYS_PER_GAME if batch.is_games else 1)


def chunk_size(batches: Sequence[Batch], tracking: bool) -> int:
    """Games in a chunk. It depends on the settings alone, never on the workers."""
    is_games = batches[0].is_games
    fewest, most = LIMITS[is_games, any(batch.is_coached for batch in batches)]
    if tracking:
        most = MOST_TRACKED // (PLAYS_PER_GAME if is_games else 1)
    return min(max(-(-sum(batch.size for batch in batches) // CHUNKS_WANTED), fewest), most)


def _narrowed(error: CoachError, batch: Batch, chunk: Chunk, on_call: OnCall) -> CoachError:
    """A batch coach fails on many games at once. Find one that fails by itself."""
    book = book_of(batch.setup)
    for game_id, _ in error.games if len(error.games) > 1 else ():
        ids = np.array([game_id])
        try:
            match = Match(book, *batch.coaches, 1, log=False, on_call=on_call)
            match.play(batch.starts(book, ids - chunk.first_id, ids))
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
        return new(Situation, 0)
    match.start(batch.starts(match.book, order, order + chunk.first_id))
    match.run()
    return match.simulation.situations


def play_chunk(batch: Batch, chunk: Chunk, on_call: OnCall | None = None) -> Outcome:
    book, count, speaker = book_of(batch.setup), chunk.stop - chunk.start, HOME
    slots = count if batch.is_games else SLOTS_COACHED if batch.is_coached else SLOTS

    def watch(team: int) -> None:
        nonlocal speaker
        speaker = speaker if team == NOBODY else team
        if on_call:
            on_call(team)

    try:
        match = Match(book, *batch.coaches, min(count, slots), film=chunk.tracking, on_call=watch)
        finals = _play(match, batch, chunk)
    except CoachError as error:
        failure = error
    else:
        return _piece(match, finals, batch, chunk)
    failure = _narrowed(failure, batch, chunk, watch)  # out here, so its traceback is its own
    return Failure(speaker, failure)


def _piece(match: Match, finals: Array, batch: Batch, chunk: Chunk) -> Piece:
    book = match.book
    is_kept = chunk.keep != "totals"
    tables = tables_of(match.take_log(), book, events=is_kept, tracking=chunk.tracking)
    tables["plays"] = _with_reps(tables["plays"], batch, chunk)
    if batch.is_games:
        ids = np.arange(chunk.start, chunk.stop) + chunk.first_id
        games = games_table(ids, finals, book, [coach.name for coach in batch.coaches])
        tables["games"] = _with_reps(games, batch, chunk)
    found = digest(tables)
    if chunk.keep == "files":
        return Piece(found, {name: encode(rows) for name, rows in tables.items()})
    return Piece(found, tables if is_kept else {})
