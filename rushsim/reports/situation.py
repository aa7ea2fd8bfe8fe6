"""The down, the spot and the clock in words, for the play-by-play and the scoreboard."""

from collections.abc import Sequence

from rushsim.engine.model.units import GOAL_LINE
from rushsim.playbook import Team


def ordinal(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def down_and_distance(down: int, to_go: int, yardline: int, goal: str = "goal") -> str:
    """Such as `3rd & 4`. A yardline counts from the offense's own goal line."""
    return f"{ordinal(down)} & {goal if yardline + to_go >= GOAL_LINE else to_go}"


def spot_text(teams: Sequence[Team], offense: int, yardline: int, middle: str = "midfield") -> str:
    """Such as `HBR 37`, after the team whose half it is."""
    to_goal = int(GOAL_LINE) - yardline
    half = teams[offense ^ (to_goal < yardline)].abbreviation
    return middle if to_goal == yardline else f"{half} {min(yardline, to_goal)}"
