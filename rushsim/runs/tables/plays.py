"""The plays and games tables, from the engine's records."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
import pyarrow as pa

from rushsim.coach.arrays import bits
from rushsim.engine.model.codes import Ending, PlayType, Stage
from rushsim.engine.model.records import Records
from rushsim.engine.model.units import AWAY, DEFENSE, GOAL_LINE, HOME, NOBODY, OFFENSE, SIDE
from rushsim.playbook import CompiledBook
from rushsim.runs.tables.columns import Array, TextCodes, constant, numbers, table
from rushsim.runs.tables.lineups import TEAMS, player_ids

_PLAY_TYPES, _ENDINGS, _TEAMS = TextCodes.of(PlayType), TextCodes.of(Ending), TextCodes(TEAMS)
_GROUPS = 2**SIDE  # the sets of slots that a side has
_FLAGS = (
    "pass_attempt",
    "complete_pass",
    "incomplete_pass",
    "interception",
    "sack",
    "qb_scramble",
    "fumble",
    "fumble_lost",
    "safety",
    "first_down",
)
_PLAYERS = {  # by the column's first word
    "passer": "passer",
    "receiver": "receiver",
    "rusher": "rusher",
    "tackler": "tackler",
    "interception": "interceptor",
    "fumbler": "fumbler",
    "kicker": "kicker",
    "returner": "returner",
    "td": "scorer",
}


def group_names(formations: Array, masks: Array, book: CompiledBook) -> tuple[list[str], Array]:
    """Sets of slots as texts such as `QB,RB,FB`, and each one's place among the texts."""
    keys = formations * _GROUPS + masks
    used = np.flatnonzero(np.bincount(keys))
    names = [
        ",".join(compress(book.roles[formation], members))
        for formation, members in zip(used // _GROUPS, bits(used % _GROUPS, SIDE), strict=True)
    ]
    return names, np.searchsorted(used, keys)


def _switches(
    rows: Records, side: int, plays: TextCodes, book: CompiledBook
) -> dict[str, pa.Array]:
    calls, prefix = rows["calls"], "defense_" if side == DEFENSE else ""
    targets = calls["switched_to"][:, side]
    switched = targets != NOBODY
    groups = pa.nulls(len(rows), pa.string())
    if switched.any():
        formations, masks = rows["situation"]["formation"], calls["switched_players"]
        names, places = group_names(formations[:, side], masks[:, side], book)
        groups = TextCodes(names)(places)
    return {
        f"{prefix}switched_to": plays(targets),
        f"{prefix}switch_tick": numbers(calls["switch_tick"][:, side], switched),
        f"{prefix}switched_players": groups,
        f"{prefix}recognized_play": plays(calls["recognized"][:, side]),
    }


def _situation(situation: Records, book: CompiledBook) -> dict[str, pa.Array]:
    is_away, score = situation["offense"] == AWAY, situation["score"]
    is_down = situation["stage"] == Stage.SCRIMMAGE.value
    quarter, clock = situation["quarter"].copy(), situation["clock"].copy()
    later_quarters = np.maximum(4 - quarter, 0)
    return {
        "posteam": _TEAMS(is_away.view(np.int8)),
        "qtr": numbers(quarter),
        "quarter_seconds_remaining": numbers(clock),
        "game_seconds_remaining": numbers(clock + later_quarters * book.rules.quarter_seconds),
        "drive": numbers(situation["drive"]),
        "down": numbers(situation["down"], is_down),
        "ydstogo": numbers(situation["to_go"]),
        "yardline_100": numbers(int(GOAL_LINE) - situation["yardline"]),
        "posteam_score": numbers(np.where(is_away, score[:, AWAY], score[:, HOME])),
        "defteam_score": numbers(np.where(is_away, score[:, HOME], score[:, AWAY])),
    }


def _result(rows: Records) -> dict[str, pa.Array]:
    outcome, situation = rows["outcome"], rows["situation"]
    is_try = situation["stage"] == Stage.TRY.value
    is_kick = outcome["kicker"] != NOBODY
    touchdown = outcome["touchdown"] & ~is_try
    flags = {name: outcome[name].copy() for name in _FLAGS}
    is_returned = (outcome["returner"] != NOBODY) | flags["interception"] | flags["fumble_lost"]
    for ending in (Ending.FAIR_CATCH, Ending.TOUCHBACK):
        is_returned &= outcome["ending"] != ending.value
    scoring_team = situation["offense"] ^ outcome["ball_side"]
    return {
        "play_type": _PLAY_TYPES(outcome["play_type"]),
        "ending": _ENDINGS(outcome["ending"]),
        "ticks": numbers(outcome["ticks"]),
        "yards_gained": numbers(outcome["yards_gained"]),
        "air_yards": numbers(outcome["air_yards"], flags["pass_attempt"]),
        "yards_after_catch": numbers(outcome["yards_after_catch"], flags["complete_pass"]),
        "kick_distance": numbers(outcome["kick_distance"], is_kick),
        "return_yards": numbers(outcome["return_yards"], is_returned),
        **{name: numbers(values) for name, values in flags.items()},
        "touchdown": numbers(touchdown),
        "td_team": _TEAMS(np.where(touchdown, scoring_team, NOBODY)),
        "two_point_attempt": numbers(is_try & ~is_kick),
        "extra_point_attempt": numbers(is_try & is_kick),
        "posteam_points": numbers(outcome["points"][:, OFFENSE]),
        "defteam_points": numbers(outcome["points"][:, DEFENSE]),
    }


def plays_table(rows: Records, book: CompiledBook) -> pa.Table:
    plays, ids = TextCodes(book.ids), player_ids(book)
    columns = {
        "game_id": numbers(rows["game_id"], dtype=np.int64),
        "play_id": numbers(rows["situation"]["play_id"]),
        "offense_play": plays(rows["calls"]["called"][:, OFFENSE]),
        "defense_play": plays(rows["calls"]["called"][:, DEFENSE]),
        **_result(rows),
        **_situation(rows["situation"], book),
        **_switches(rows, OFFENSE, plays, book),
        **_switches(rows, DEFENSE, plays, book),
    }
    for word, role in _PLAYERS.items():
        places = rows["outcome"][role].astype(np.intp)
        columns[f"{word}_player_id"] = numbers(ids.take(places), places != NOBODY)
    return table(columns)


def games_table(
    game_ids: Array, situations: Records, book: CompiledBook, coaches: Sequence[str]
) -> pa.Table:
    """From each game's final situation. `coaches` are the names of home's and away's."""
    count = len(game_ids)
    return table(
        {
            "game_id": numbers(game_ids, dtype=np.int64),
            **{f"{t}_score": numbers(situations["score"][:, k]) for k, t in enumerate(TEAMS)},
            "overtime": numbers(situations["quarter"] > 4),
            **{f"{t}_team": constant(book.teams[k].name, count) for k, t in enumerate(TEAMS)},
            **{f"{t}_coach": constant(coaches[k], count) for k, t in enumerate(TEAMS)},
        }
    )
