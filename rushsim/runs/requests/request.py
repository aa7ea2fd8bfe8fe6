"""What a batch is asked to play. A request's fields are its command's options."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from numbers import Integral
from typing import Any, ClassVar

from rushsim.coach.loading.prepared import CoachSpec
from rushsim.errors import RushsimError
from rushsim.plain_text import shell_line
from rushsim.playbook import Playbook, Rules, Team
from rushsim.runs.tables.columns import Label
from rushsim.sim.starts import Situation

FilePath = str | os.PathLike[str] | None
Plays = str | Sequence[str]

MOST_REPS = 10**9
DEFAULT_REPS = 10
LONGEST_SERIES = 200


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if not isinstance(value, Integral) or not low <= int(value) <= high:
        raise RushsimError(f"{name} is a whole number from {low} to {high:,}, not {value!r}.")
    return int(value)


def is_named(coach: CoachSpec) -> bool:
    """As opposed to a class or an instance, which may belong to this process."""
    if isinstance(coach, list | tuple):
        return all(map(is_named, coach))
    return isinstance(coach, str | os.PathLike | None)


@dataclass(frozen=True, kw_only=True)
class Request:
    COMMAND: ClassVar[str]
    COUNT: ClassVar[str]  # the field that says how many
    SIDES: ClassVar[tuple[str, str]]  # how the fields for a team and its playbook begin
    COACHES: ClassVar[tuple[str, str]]

    playbook: Playbook | FilePath = None
    rules: Rules | FilePath = None
    situation: Situation | None = None
    changes: Mapping[str, Label] = field(default_factory=dict)
    seed: int = 0
    first: int = 0

    def __post_init__(self) -> None:
        limits = {self.COUNT: (1, MOST_REPS), "first": (0, MOST_REPS), "seed": (0, 2**63 - 1)}
        for name, (low, high) in limits.items():
            object.__setattr__(self, name, whole_number(name, getattr(self, name), low, high))
        if not isinstance(self.situation, Situation | None):
            raise RushsimError(f"situation is a rushsim.Situation, not {self.situation!r:.80}.")

    @property
    def count(self) -> int:
        return int(getattr(self, self.COUNT))

    def but(self, **values: Any) -> "Request":
        return replace(self, **values)

    def by_team(self, names: tuple[str, str], suffix: str = "") -> tuple[str, str]:
        """The fields that belong to the home and the away team."""
        first, second = (name + suffix for name in names)
        is_swapped = isinstance(self, PlaysRequest) and self.situation and self.situation.team
        return (second, first) if is_swapped else (first, second)

    @property
    def is_plain(self) -> bool:
        """Whether its coaches are given by name."""
        return all(is_named(getattr(self, name)) for name in self.COACHES)

    def as_json(self) -> dict[str, Any]:
        return {each.name: _plain(getattr(self, each.name)) for each in fields(self)}

    def command(self) -> str:
        """How to run this in one process: a shell command, or a call if it holds objects."""
        given = {
            each.name: value
            for each in fields(self)
            if (value := getattr(self, each.name)) not in (None, {})
        }
        situation, changes = given.pop("situation", None), dict(given.pop("changes", {}))
        if not all(isinstance(value, str | int | os.PathLike) for value in given.values()):
            named = ("offense", "defense", self.COUNT, "first", "seed", "series")
            keywords = ", ".join(f"{name}={given[name]!r}" for name in named if name in given)
            return f"rushsim.simulate_{self.COMMAND}({keywords}, workers=1, ...)"
        if situation:
            usual = asdict(Situation())
            unusual = {k: v for k, v in asdict(situation).items() if v != usual[k]}
            changes |= {f"situation.{k}": v for k, v in (unusual or {"down": 1}).items()}
        words = ["rushsim", "sim", self.COMMAND]
        for name, value in given.items():
            words += [f"--{name.replace('_', '-')}", str(_plain(value))]
        for key, value in changes.items():
            words += ["--set", f"{key}={value}"]
        return shell_line([*words, "--workers", "1"])


@dataclass(frozen=True, kw_only=True)
class PlaysRequest(Request):
    COMMAND, COUNT = "plays", "reps"
    SIDES, COACHES = ("offense", "defense"), ("offense_ai", "defense_ai")

    offense: Plays = "*"
    defense: Plays = "*"
    reps: int = DEFAULT_REPS
    offense_ai: CoachSpec = None
    defense_ai: CoachSpec = None
    offense_team: Team | FilePath = None
    defense_team: Team | FilePath = None
    offense_playbook: Playbook | FilePath = None
    defense_playbook: Playbook | FilePath = None


@dataclass(frozen=True, kw_only=True)
class GamesRequest(Request):
    COMMAND, COUNT = "games", "games"
    SIDES = COACHES = ("home", "away")

    home: CoachSpec = None
    away: CoachSpec = None
    games: int = 1
    home_team: Team | FilePath = None
    away_team: Team | FilePath = None
    home_playbook: Playbook | FilePath = None
    away_playbook: Playbook | FilePath = None
    series: int | None = None  # games through which the coaches keep their memories

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.series is not None:
            length = whole_number("series", self.series, 1, LONGEST_SERIES)
            object.__setattr__(self, "series", length)


REQUESTS: dict[str, type[Request]] = {"plays": PlaysRequest, "games": GamesRequest}


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Situation):
        return _plain(asdict(value))
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if hasattr(value, "__float__"):  # one of numpy's
        return int(value) if isinstance(value, Integral) else float(value)
    kind = value if isinstance(value, type) else type(value)
    return f"<{kind.__name__}>"
