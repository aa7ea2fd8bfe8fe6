"""Teams: a roster with ratings, and a depth chart that fills formations from it."""

import math
import os
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Real
from typing import NamedTuple

from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import ROSTER
from rushsim.errors import RushsimError
from rushsim.playbook.files.documents import Document, Source, find, read, shipped_names
from rushsim.playbook.model.formations import POSITIONS, Formation
from rushsim.playbook.model.plays import FAMILIES
from rushsim.playbook.names import field_name, fingerprint_of, quoted, suggest
from rushsim.playbook.problems import Problems

DEFAULT_TEAMS = ("harbor", "summit")
LEAST_ROSTER = 18
RATINGS = ("speed", "power", "skill", "kick")
STYLES = (  # the tags and families of plays for which a team can have a taste
    *("run", "inside", "outside", "pass", "quick", "middle", "deep", "screen", "play-action"),
    *("trick", "disguise", *FAMILIES),
)
STAND_INS = {  # nearest first; after these, anyone
    "QB": ("RB", "WR", "TE", "FB"),
    "RB": ("FB", "WR", "KR", "TE", "S"),
    "FB": ("RB", "TE", "LB", "OL"),
    "WR": ("KR", "TE", "RB", "CB", "FB", "S"),
    "TE": ("FB", "WR", "OL", "LB"),
    "OL": ("TE", "DL", "FB", "LB"),
    "DL": ("LB", "OL", "TE", "FB"),
    "LB": ("S", "DL", "FB", "TE", "CB"),
    "CB": ("S", "WR", "KR", "LB", "RB"),
    "S": ("CB", "LB", "WR", "RB"),
    "K": (),
    "KR": ("WR", "RB", "CB", "S"),
}
SIDE_POSITIONS = (("QB", "RB", "FB", "WR", "TE", "OL"), ("DL", "LB", "CB", "S"))


class Player(NamedTuple):
    number: int
    position: str
    speed: float  # ratings run from 0 to 100
    power: float
    skill: float
    kick: float
    name: str


class Colors(NamedTuple):
    primary: str  # "#rrggbb"
    secondary: str


@dataclass(frozen=True)
class Team:
    name: str
    abbreviation: str
    colors: Colors
    players: tuple[Player, ...] = field(repr=False)
    depth_chart: dict[str, tuple[int, ...]] = field(repr=False, hash=False)  # shirt numbers
    description: str = field(compare=False, repr=False)
    source: Source = field(compare=False, repr=False)
    style: dict[str, float] = field(default_factory=dict, compare=False, repr=False)

    @property
    def fingerprint(self) -> str:
        """A hash of the roster and the depth chart."""
        players = [(*player[:2], *map(float, player[2:6])) for player in self.players]
        return fingerprint_of(players, sorted(self.depth_chart.items()))

    def adjusted(self, position: str | None = None, **changes: float) -> "Team":
        """A copy with ratings moved, such as `speed=+5`, for everyone or one position."""
        for rating, change in changes.items():
            if rating not in RATINGS:
                raise RushsimError(f"{quoted(rating)} is not a rating. {suggest(rating, RATINGS)}")
            if not isinstance(change, Real) or not math.isfinite(change):
                raise RushsimError(f"The change in {rating} must be a number, not {change!r}.")
        if position is not None and position.upper() not in POSITIONS:
            fix = suggest(position, POSITIONS)
            raise RushsimError(f"{quoted(position)} is not a position. {fix}")

        def adjust(player: Player) -> Player:
            if position and player.position != position.upper():
                return player
            moved = (getattr(player, rating) + changes.get(rating, 0) for rating in RATINGS)
            speed, power, skill, kick = (min(max(rating, 0), 100) for rating in moved)
            return player._replace(speed=speed, power=power, skill=skill, kick=kick)

        return replace(self, players=tuple(map(adjust, self.players)))

    def depth(self, position: str) -> list[int]:
        """Places in the roster: the chart's men, and then the rest of that position, best first."""
        places = {player.number: place for place, player in enumerate(self.players)}
        charted = [places[number] for number in self.depth_chart.get(position, ())]
        listed = [place for place in places.values() if self.players[place].position == position]
        return list(dict.fromkeys(charted + self._best_first(listed, position)))

    def _best_first(self, places: list[int], position: str) -> list[int]:
        def worth(place: int) -> float:
            player = self.players[place]
            return player.kick if position == "K" else player.speed + player.power + player.skill

        return sorted(places, key=worth, reverse=True)

    @cached_property
    def _sides(self) -> list[set[int]]:
        return [{p for each in positions for p in self.depth(each)} for positions in SIDE_POSITIONS]

    def can_play(self, place: int, formation: Formation) -> bool:
        """Whether the roster or the depth chart has him on that side of the ball."""
        is_his = self.players[place].position in SIDE_POSITIONS[formation.side]
        return is_his or place in self._sides[formation.side] or formation.unit != Unit.SCRIMMAGE

    def line_up(self, formation: Formation) -> list[int]:
        """For each slot, the place in the roster of the man who plays it."""
        chosen: dict[int, int] = {}

        def fill(slot: int, candidates: list[int]) -> None:
            free = [place for place in candidates if place not in chosen.values()]
            if free and slot not in chosen:
                chosen[slot] = free[0]

        # Stand-ins come second, so that none is taken from his own role.
        for slot, position in enumerate(formation.positions):
            fill(slot, self.depth(position))
        for slot, position in enumerate(formation.positions):
            if slot not in chosen:
                near = [place for other in STAND_INS[position] for place in self.depth(other)]
                fill(slot, near + self._best_first(list(range(len(self.players))), position))
        return [chosen[slot] for slot in sorted(chosen)]

    def fastest_without(self, places: list[int]) -> list[int]:
        """The rest of the roster, fastest first. A quarterback is risked last."""
        rest = [place for place in range(len(self.players)) if place not in places]
        return sorted(
            rest, key=lambda p: (self.players[p].position == "QB", -self.players[p].speed)
        )


def shipped_teams() -> list[str]:
    return shipped_names("teams")


def load_team(name_or_path: str | os.PathLike[str] | Team = DEFAULT_TEAMS[0]) -> Team:
    """Load a shipped team by name, or a team file."""
    if isinstance(name_or_path, Team):
        return name_or_path
    return read_team(find(name_or_path, "teams", "team"))


def read_team(source: Source) -> Team:
    document = read(source, "team")
    data = document.checked()
    team = Team(
        data["name"],
        data["abbreviation"],
        Colors(**data["colors"]),
        tuple(Player(**player) for player in data["players"]),
        {position: tuple(numbers) for position, numbers in data["depth_chart"].items()},
        data["description"],
        document.source,
        data["style"],
    )
    _check(team, document)
    return team


def _check(team: Team, document: Document) -> None:
    problems = Problems()
    numbers = [player.number for player in team.players]
    if not LEAST_ROSTER <= len(numbers) <= ROSTER:
        cause = f"The team has {len(numbers)} players."
        problems.append(
            document.problem("/players", cause, f"It needs {LEAST_ROSTER} to {ROSTER}.")
        )
    for place, number in enumerate(numbers):
        if numbers.index(number) != place:
            cause = f"Two players wear number {number}."
            problems.append(document.problem(f"/players/{place}", cause, "Change one."))
    for position, charted in team.depth_chart.items():
        for number in set(charted) - set(numbers):
            path, cause = f"/depth_chart/{field_name(position)}", f"Nobody wears number {number}."
            problems.append(document.problem(path, cause, "Use the numbers under `players`."))
    problems.raise_any()
