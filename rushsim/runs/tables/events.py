"""The events table: what the engine noted, and what coaches said."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from rushsim.coach.arrays import bits
from rushsim.coach.notes import Notes
from rushsim.engine.model.codes import Happening, Phase
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import NOBODY, PLAYERS, SIDE
from rushsim.playbook import CompiledBook
from rushsim.runs.tables.columns import Array, TextCodes, numbers, table
from rushsim.runs.tables.lineups import SIDES, TEAMS, player_ids, role_codes, role_names
from rushsim.runs.tables.plays import timeout_teams

LEAST_BELIEF = 0.005  # smaller shares get no row

_NOTE, _RECOGNIZED, _BELIEF, _TIMEOUT = range(len(Happening), len(Happening) + 4)
_EVENTS = TextCodes.of(Happening, "note", "recognized", "belief", "timeout")
_SIDES = TextCodes(SIDES)

# Equally long arrays by name. `detail` counts through the book's plays, then its branches, then
# the texts of notes and time-outs. Where a row has nothing to say, it has NOBODY.
Codes = dict[str, Any]


def _engine_codes(rows: Records, events: Records, plays: Array, book: CompiledBook) -> Codes:
    event = events["event"]
    kind, player = event["happening"].astype(np.int32), event["player"].astype(np.int32)
    other, detail = event["other"].astype(np.int32), event["detail"]
    codes = {
        "game_id": events["game_id"],
        "play_id": events["play_id"],
        "frame_id": event["tick"] + 1,
        "event": kind,
        "detail": np.where(kind == Happening.BRANCH.value, detail + len(book.ids), NOBODY),
    }
    is_switch = kind == Happening.SWITCH.value
    if is_switch.any():  # a row for each player who switches
        codes["detail"][is_switch] = detail[is_switch]
        switchers = bits(other[is_switch], SIDE)
        copies = np.ones(len(kind), np.intp)
        copies[is_switch] = switchers.sum(axis=1)
        codes = {name: values.repeat(copies) for name, values in codes.items()}
        plays, player, other, is_switch = (
            values.repeat(copies) for values in (plays, player, other, is_switch)
        )
        player[is_switch] += switchers.nonzero()[1]
        other[is_switch] = NOBODY

    def look_up(by_player: Array) -> Array:
        """With a column in front for NOBODY."""
        found = np.full((len(rows), PLAYERS + 1), NOBODY, np.int32)
        found[:, 1:] = by_player
        return found.ravel()

    ids, first = look_up(player_ids(book).take(rows["numbers"])), plays * (PLAYERS + 1) + 1
    return codes | {
        "player": ids.take(first + player),
        "role": look_up(role_codes(rows)).take(first + player),
        "side": player // SIDE,
        "other": ids.take(first + other),
    }


def _note_codes(notes: Notes, coach: int, texts: list[str]) -> Iterator[Codes]:
    """New words are added to `texts`."""
    is_after_snap = (notes.phase == Phase.LIVE.value) | (notes.phase == Phase.WHISTLE.value)

    def said(rows: Array, event: int, detail: Array) -> Codes:
        return {
            "game_id": notes.game_id[rows],
            "play_id": notes.play_id[rows],
            "frame_id": notes.tick[rows] + is_after_snap[rows],
            "event": np.full(len(rows), event),
            "detail": detail,
            "side": notes.side[rows],
            "coach": np.full(len(rows), coach),
        }

    words = notes.texts()
    rows = np.flatnonzero(list(map(bool, words)))
    yield said(rows, _NOTE, rows + len(texts))
    texts += words
    rows = np.flatnonzero(notes.recognized != NOBODY)
    yield said(rows, _RECOGNIZED, notes.recognized[rows])
    if notes.belief is not None and notes.plays is not None:
        is_held = (notes.belief >= LEAST_BELIEF) & (notes.plays != NOBODY)
        shares = {"share": notes.belief[is_held]}
        yield said(is_held.nonzero()[0], _BELIEF, notes.plays[is_held]) | shares


def _timeout_codes(rows: Records, texts: list[str]) -> Codes:
    """The teams' names are added to `texts`."""
    teams = timeout_teams(rows)
    places = np.flatnonzero(teams != NOBODY)
    first_text = len(texts)
    texts += TEAMS
    return {
        "game_id": rows["game_id"][places],
        "play_id": rows["situation"]["play_id"][places],
        "frame_id": np.zeros(len(places), np.int32),
        "event": np.full(len(places), _TIMEOUT),
        "detail": first_text + teams[places],
        "side": rows["situation"]["offense"][places] ^ teams[places],
    }


def _merged(parts: list[Codes]) -> Codes:
    codes = {
        name: np.concatenate(
            [part[name] if name in part else np.full(len(part["event"]), NOBODY) for part in parts]
        )
        for name in {name for part in parts for name in part}
    }
    keys = codes["game_id"] - codes["game_id"].min(), codes["play_id"], codes["frame_id"]
    moment = np.ravel_multi_index(keys, [key.max() + 1 for key in keys])  # quicker than lexsort
    order = np.argsort(moment, kind="stable")
    return {name: values.take(order) for name, values in codes.items()}


def events_table(
    rows: Records, events: Records, plays: Array, notes: Sequence[Notes], book: CompiledBook
) -> pa.Table:
    """`plays` is each event's place in `rows`."""
    codes = _engine_codes(rows, events, plays, book)
    texts, coaches = [*book.ids, *book.branch_labels], sorted({each.coach for each in notes})
    said = [part for each in notes for part in _note_codes(each, coaches.index(each.coach), texts)]
    if said := [part for part in (_timeout_codes(rows, texts), *said) if len(part["event"])]:
        codes = _merged([codes, *said])
    nothing = np.full(len(codes["event"]), NOBODY)
    shares = codes.get("share", nothing)
    return table(
        {
            "game_id": numbers(codes["game_id"], dtype=np.int64),
            "play_id": numbers(codes["play_id"]),
            "frame_id": numbers(codes["frame_id"]),
            "event": _EVENTS(codes["event"]),
            "player_id": numbers(codes["player"], codes["player"] != NOBODY),
            "player_position": TextCodes(role_names(book))(codes["role"]),
            "player_side": _SIDES(codes["side"]),
            "other_player_id": numbers(codes["other"], codes["other"] != NOBODY),
            "detail": TextCodes(texts)(codes["detail"]),
            "coach": TextCodes(coaches)(codes.get("coach", nothing)),
            "probability": numbers(shares, shares >= 0, np.float32),
        }
    )
