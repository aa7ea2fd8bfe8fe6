"""The levels of difficulty. Each is a stack of installed coaches."""

from typing import NamedTuple

from rushsim.coach.loading.discovery import installed_coaches
from rushsim.errors import RushsimError
from rushsim.playbook.names import plain, quoted, suggest


class Level(NamedTuple):
    title: str
    caller: str  # left out in a season, where each team has its own way of calling plays
    on_field: str
    about: str

    @property
    def coach(self) -> str:
        return "+".join(filter(None, (self.caller, self.on_field)))


LADDER = (  # from easy to hard
    Level(
        "Rookie",
        "random",
        "reflexes[early=0.8]",
        "Calls any play at all. His players lunge too soon.",
    ),
    Level("Regular", "", "baseline", "Calls plays from the call sheet, and sticks to them."),
    Level(
        "Veteran",
        "adaptive",
        "svm-switch+reflexes[share=0.1]",
        "Punishes a play that you repeat. Reads your defense, and switches his backs.",
    ),
    Level(
        "All-Star",
        "adaptive",
        "best-switch+reflexes[share=0.35]",
        "Punishes habits, and switches anybody. A third of his players time their moves.",
    ),
    Level(
        "Mastermind",
        "adaptive",
        "planner+reflexes[share=0.6]",
        "Punishes habits, and thinks ahead in the play. Most of his players time their moves.",
    ),
    Level(
        "Champion",
        "",
        "champion+reflexes",
        "Reads you on both sides of the ball, and sets traps. All his players time their moves.",
    ),
)
LEVELS = {level.coach: level for level in LADDER}


def level_named(name: str) -> Level:
    levels = {plain(level.title): level for level in LADDER}
    if plain(name) not in levels:
        fix = suggest(name, [level.title.lower() for level in LADDER])
        raise RushsimError(f"No level is named {quoted(name)}. {fix}".strip())
    return levels[plain(name)]


def coach_titles(in_season: bool = False) -> dict[str, str]:
    """By name: the levels, and then every installed coach."""
    levels = {level.on_field if in_season else level.coach: level.title for level in LADDER}
    return levels | {name: name for name in installed_coaches() if name not in levels}


def coach_title(name: str) -> str:
    return next((level.title for level in LADDER if name in (level.coach, level.on_field)), name)
