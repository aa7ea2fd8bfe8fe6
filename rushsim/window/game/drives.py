"""A game's plays, grouped into drives."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from rushsim.coach.measures import FIELD_LENGTH
from rushsim.reports.rows import Row
from rushsim.runs.tables.lineups import TEAMS


class Drive(NamedTuple):
    team: int
    first: Row
    plays: int
    start: int  # yards from its own goal line
    end: int
    result: str


def _is_lost_on_downs(row: Row, following: Row | None) -> bool:
    if row.get("turnover_on_downs") is not None:
        return bool(row["turnover_on_downs"])
    # Earlier formats do not say, but then the other team snaps next in the same half.
    if following is None or not following["down"]:
        return False
    return following["qtr"] == row["qtr"] or following["qtr"] in (2, 4)


def _result(row: Row, following: Row | None) -> str:
    if row["touchdown"] and row["td_team"] == row["posteam"]:
        return "Touchdown"
    if row.get("blocked_player_id"):
        return "Blocked kick"
    if row["play_type"] == "field_goal":
        return "Field goal" if row["posteam_points"] else "Missed kick"
    endings = {
        "Punt": row["play_type"] == "punt",
        "Interception": row["interception"],
        "Fumble": row["fumble_lost"],
        "Safety": row["safety"],
        "Downs": _is_lost_on_downs(row, following),
    }
    return next((name for name, is_it in endings.items() if is_it), "")


def drives_of(rows: Sequence[Row], is_final: bool) -> list[Drive]:
    drives, following = [], {before["play_id"]: row for before, row in pairwise(rows)}
    for _, group in groupby((row for row in rows if row["down"]), lambda row: row["drive"]):
        plays = list(group)
        first, last = plays[0], plays[-1]
        end = FIELD_LENGTH - last["yardline_100"] + last["yards_gained"]
        team = TEAMS.index(first["posteam"])
        result = _result(last, following.get(last["play_id"]))
        result = result or "Time" * (is_final or last is not rows[-1])
        drives.append(
            Drive(team, first, len(plays), FIELD_LENGTH - first["yardline_100"], end, result)
        )
    return drives
