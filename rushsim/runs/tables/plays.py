"""The plays and games tables, from the engine's records."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
import pyarrow as pa

from rushsim.coach.arrays import bits
from rushsim.engine.model.codes import Ending, PlayType, Stage
from rushsim.engine.model.records import Records
from rushsim.engine.model.status import MAX_FUMBLES
from rushsim.engine.model.units import AWAY, DEFENSE, GOAL_LINE, HOME, NOBODY, OFFENSE, SIDE
from rushsim.playbook import CompiledBook
from rushsim.runs.tables.columns import Array, TextCodes, constant, numbers, table
from rushsim.runs.tables.kicks import kick_columns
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


def _by_side(situation: Records, field: str) -> tuple[Array, Array]:
    """A pair that is kept by team, as the offense's and the defense's."""
    is_away = situation["offense"] == AWAY
    home, away = situation[field][:, HOME], situation[field][:, AWAY]
    return np.where(is_away, away, home), np.where(is_away, home, away)


def _situation(situation: Records, book: CompiledBook) -> dict[str, pa.Array]:
    is_away, score = situation["offense"] == AWAY, _by_side(situation, "score")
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
        "posteam_score": numbers(score[OFFENSE]),
        "defteam_score": numbers(score[DEFENSE]),
    }


def _result(rows: Records) -> dict[str, pa.Array]:
    outcome, situation = rows["outcome"], rows["situation"]
    is_try = situation["stage"] == Stage.TRY.value
    is_kick = outcome["kicker"] != NOBODY
    touchdown = outcome["touchdown"] & ~is_try
    flags = {name: outcome[name].copy() for name in _FLAGS}
    is_touchback = outcome["ending"] == Ending.TOUCHBACK.value
    is_dead = is_touchback | (outcome["ending"] == Ending.FAIR_CATCH.value)
    is_taken = (outcome["returner"] != NOBODY) | flags["interception"]
    has_run = flags["fumble"] & (outcome["return_yards"] != 0)  # and not only muffed it
    is_returned = (is_taken & (has_run | ~is_dead)) | (flags["fumble_lost"] & ~is_touchback)
    scoring_team = situation["offense"] ^ outcome["ball_side"]
    return {
        "play_type": _PLAY_TYPES(outcome["play_type"]),
        "ending": _ENDINGS(outcome["ending"]),
        "ticks": numbers(outcome["ticks"]),
        "yards_gained": numbers(outcome["yards_gained"]),
        "air_yards": numbers(outcome["air_yards"], outcome["receiver"] != NOBODY),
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


def _players(rows: Records, ids: Array) -> dict[str, pa.Array]:
    outcome = rows["outcome"]
    is_try = rows["situation"]["stage"] == Stage.TRY.value
    is_punt = outcome["play_type"] == PlayType.PUNT.value
    places = {  # by the column's first word
        **{role: outcome[role] for role in ("passer", "receiver", "rusher", "tackler")},
        "interception": outcome["interceptor"],
        "fumbler": outcome["fumbler"],
        "kicker": np.where(is_punt, NOBODY, outcome["kicker"]),
        "returner": outcome["returner"],
        "td": np.where(outcome["touchdown"] & ~is_try, outcome["scorer"], NOBODY),
        "punter": np.where(is_punt, outcome["kicker"], NOBODY),
        "sack": outcome["sacker"],
        "safety": np.where(outcome["safety"], outcome["scorer"], NOBODY),
        "conversion": np.where(outcome["touchdown"] & is_try, outcome["scorer"], NOBODY),
    }
    return {f"{word}_player_id": _player_column(each, ids) for word, each in places.items()}


def _player_column(places: Array, ids: Array) -> pa.Array:
    places = places.astype(np.intp)
    return numbers(ids.take(places), places != NOBODY)


def _fumbles(outcome: Records, ids: Array) -> dict[str, pa.Array]:
    columns: dict[str, pa.Array] = {}
    for k in range(1, MAX_FUMBLES + 1):
        fumble, happened = outcome["fumbles"][:, k - 1], outcome["fumble_count"] >= k
        player, forced_by, recovered_by = (
            np.where(happened, fumble[role], NOBODY)
            for role in ("player", "forced_by", "recovered_by")
        )
        columns |= {
            f"fumbled_{k}_player_id": _player_column(player, ids),
            f"forced_fumble_player_{k}_player_id": _player_column(forced_by, ids),
            f"fumble_recovery_{k}_player_id": _player_column(recovered_by, ids),
            f"fumble_recovery_{k}_yards": numbers(fumble["recovery_yards"], recovered_by != NOBODY),
            f"fumble_{k}_lost": numbers(fumble["lost"], happened),
        }
    return columns


def timeout_teams(rows: Records) -> Array:
    """By play, the team that took a time-out before it, or NOBODY."""
    timed_out = rows["calls"]["timed_out"]
    team = rows["situation"]["offense"] ^ timed_out[:, DEFENSE]
    return np.where(timed_out[:, OFFENSE] | timed_out[:, DEFENSE], team, NOBODY)


def _timeouts(rows: Records) -> dict[str, pa.Array]:
    teams, (own, other) = timeout_teams(rows), _by_side(rows["situation"], "timeouts")
    return {
        "timeout": numbers(teams != NOBODY),
        "timeout_team": _TEAMS(teams),
        "posteam_timeouts_remaining": numbers(own),
        "defteam_timeouts_remaining": numbers(other),
    }


def plays_table(rows: Records, events: Records, book: CompiledBook) -> pa.Table:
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
        **_players(rows, ids),
        **_fumbles(rows["outcome"], ids),
        "turnover_on_downs": numbers(rows["outcome"]["turnover_on_downs"]),
        **_timeouts(rows),
        "across": numbers(rows["situation"]["across"], dtype=np.float32),
        **kick_columns(rows, events, ids),
    }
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
