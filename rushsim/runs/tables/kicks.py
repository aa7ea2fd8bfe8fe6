"""The columns of the plays table that say how a kick came out."""

import numpy as np
import pyarrow as pa

from rushsim.engine.model.codes import Ending, Happening, PlayType
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import NOBODY
from rushsim.runs.tables.columns import Array, TextCodes, numbers

_RESULTS = {  # for a kick that is good, that is not, and that is blocked
    PlayType.FIELD_GOAL: TextCodes(("made", "missed", "blocked")),
    PlayType.EXTRA_POINT: TextCodes(("good", "failed", "blocked")),
}


def _blockers(rows: Records, events: Records) -> Array:
    """By play, the roster number of the man who blocked its kick. Only its event names him."""
    blockers, blocked = np.full(len(rows), NOBODY), np.flatnonzero(rows["outcome"]["blocked"])
    if len(blocked):
        blocks = events[events["event"]["happening"] == Happening.KICK_BLOCKED.value]
        blocks = blocks[np.argsort(blocks["game_id"], kind="stable")]
        blockers[blocked] = rows["numbers"][blocked, blocks["event"]["player"]]
    return blockers


def kick_columns(rows: Records, events: Records, ids: Array) -> dict[str, pa.Array]:
    """`rows` are in order of game and play, and `events` in the order of the log."""
    outcome, blockers = rows["outcome"], _blockers(rows, events)
    kinds, is_blocked = outcome["play_type"].copy(), blockers != NOBODY
    results = np.where(is_blocked, 2, outcome["ending"] != Ending.KICK_GOOD.value)
    return {
        **{
            f"{kind.name.lower()}_result": words(np.where(kinds == kind.value, results, NOBODY))
            for kind, words in _RESULTS.items()
        },
        "punt_blocked": numbers(is_blocked & (kinds == PlayType.PUNT.value)),
        "blocked_player_id": numbers(ids.take(blockers), is_blocked),
    }
