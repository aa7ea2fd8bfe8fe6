"""A simulation's log as tables, in order of game and play."""

import numpy as np
import pyarrow as pa

from rushsim.coach.arrays import picked
from rushsim.engine.model.records import Records
from rushsim.playbook import CompiledBook
from rushsim.runs.tables.columns import Array
from rushsim.runs.tables.events import events_table
from rushsim.runs.tables.plays import plays_table
from rushsim.runs.tables.tracking import tracking_table
from rushsim.sim.simulation import Log


def _reordered(records: Records, counts: Array, order: Array) -> Records:
    """Runs of `counts` records, with the runs in that order."""
    moved = counts[order]
    shifts = np.cumsum(counts)[order] - np.cumsum(moved)
    return picked(records, np.arange(len(records)) + shifts.repeat(moved))


def _event_counts(events: Records) -> Array:
    """By play. Every play has an event: at least its whistle."""
    games, plays = events["game_id"], events["play_id"]
    is_edge = np.ones(len(events) + 1, bool)
    is_edge[1:-1] = (games[1:] != games[:-1]) | (plays[1:] != plays[:-1])
    return np.diff(np.flatnonzero(is_edge))


def tables_of(
    log: Log, book: CompiledBook, *, events: bool = True, tracking: bool = False
) -> dict[str, pa.Table]:
    """`plays`, and `events` and `tracking` if wanted. Tracking needs a log with its film."""
    order = np.argsort(log.plays["game_id"], kind="stable")  # a game's plays are already in order
    rows = picked(log.plays, order)
    tables = {"plays": plays_table(rows, log.events, book)}
    if events:
        counts = _event_counts(log.events)
        happened = _reordered(log.events, counts, order)
        plays = np.arange(len(rows)).repeat(counts[order])
        tables["events"] = events_table(rows, happened, plays, log.notes, book)
        if tracking:
            frames = log.plays["outcome"]["ticks"] + 1
            starts = (np.cumsum(frames) - frames)[order]
            tables["tracking"] = tracking_table(rows, log.film, starts, happened, plays, book)
    return tables
