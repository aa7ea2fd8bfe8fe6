"""What a row of the plays table says. Rows from before format version 3 say less."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rushsim.engine.model.status import MAX_FUMBLES
from rushsim.runs.tables.lineups import TEAMS, team_of

Row = Mapping[str, Any]


class Fumble(NamedTuple):
    """Players are None where there was none, or the row does not say."""

    player: int | None
    lost: bool
    forced_by: int | None = None
    recovered_by: int | None = None
    recovery_yards: int = 0


def _first_given(row: Row, *columns: str) -> int | None:
    return next((row[name] for name in columns if row.get(name) is not None), None)


def _is_current(row: Row) -> bool:
    return row.get("timeout") is not None


def fumbles_of(row: Row) -> list[Fumble]:
    if not _is_current(row):
        return [Fumble(row["fumbler_player_id"], bool(row["fumble_lost"]))] * row["fumble"]
    return [
        Fumble(
            row[f"fumbled_{k}_player_id"],
            bool(row[f"fumble_{k}_lost"]),
            row[f"forced_fumble_player_{k}_player_id"],
            row[f"fumble_recovery_{k}_player_id"],
            row[f"fumble_recovery_{k}_yards"] or 0,
        )
        for k in range(1, MAX_FUMBLES + 1)
        if row[f"fumbled_{k}_player_id"] is not None
    ]


def kicker_of(row: Row) -> int | None:
    """Of any kick, a punt included."""
    return _first_given(row, "punter_player_id", "kicker_player_id")


def sacker_of(row: Row) -> int | None:
    if row["fumble"]:  # the tackle came later, and may have been on the recoverer
        return _first_given(row, "sack_player_id")
    return _first_given(row, "sack_player_id", "tackler_player_id") if row["sack"] else None


def scorer_of(row: Row) -> int | None:
    """Who gets the play's points."""
    if row["ending"] == "kick_good":
        return kicker_of(row)
    if row["safety"]:
        return _first_given(row, "safety_player_id", "tackler_player_id")
    return _first_given(row, "conversion_player_id", "td_player_id")


def return_yards_of(row: Row) -> int | None:
    """Of the man who fielded a kick or intercepted a pass, if he returned it and the row says."""
    if row["returner_player_id"] is None and not row["interception"]:
        return None
    return row["return_yards"] if _is_current(row) or not row["fumble"] else None


def fumbling_team(row: Row, fumble: Fumble) -> int:
    return TEAMS.index(row["posteam"]) if fumble.player is None else team_of(fumble.player)
