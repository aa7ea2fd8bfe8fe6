"""A game's plays, grouped into drives."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rushsim.coach.measures import FIELD_LENGTH
from rushsim.reports.play_by_play import Row
from rushsim.runs.tables.lineups import TEAMS


class Drive(NamedTuple):
    team: int
    first: Row
    plays: int
    start: int  # yards from its own goal line
    end: int
    result: str


def _result(row: Row) -> str:
    if row["touchdown"] and row["td_team"] == row["posteam"]:
        return "Touchdown"
    if row["play_type"] == "field_goal":
        return "Field goal" if row["posteam_points"] else "Missed kick"
    endings = {
        "Punt": row["play_type"] == "punt",
        "Interception": row["interception"],
        "Fumble": row["fumble_lost"],
        "Safety": row["safety"],
        "Downs": row["down"] == 4 and not row["first_down"],
    }
    return next((name for name, is_it in endings.items() if is_it), "")


def drives_of(rows: Sequence[Row], is_final: bool) -> list[Drive]:
    drives = []
    for _, group in groupby((row for row in rows if row["down"]), lambda row: row["drive"]):
        plays = list(group)
        first, last = plays[0], plays[-1]
        end = FIELD_LENGTH - last["yardline_100"] + last["yards_gained"]
        team = TEAMS.index(first["posteam"])
        result = _result(last) or "Time" * (is_final or last is not rows[-1])
        drives.append(
            Drive(team, first, len(plays), FIELD_LENGTH - first["yardline_100"], end, result)
        )
    return drives
