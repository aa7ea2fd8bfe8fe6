"""What the words of a plan refer to: its formation's roles and the named routes and zones."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from rushsim.engine.model.units import ANYONE, HALF_WIDTH, MAX_TICKS, OFFENSE, TICKS_PER_SECOND
from rushsim.playbook import limits
from rushsim.playbook.files.documents import Document
from rushsim.playbook.model.formations import Formation
from rushsim.playbook.names import field_name, plain, quoted, role_name, suggest
from rushsim.playbook.plans import values
from rushsim.playbook.problems import Mistake

Point = tuple[float, float]

SIDELINE = float(HALF_WIDTH)
LONGEST_PLAY = MAX_TICKS / TICKS_PER_SECOND


class Route(NamedTuple):
    path: tuple[Point, ...]  # yards toward the player's own sideline, and past the line
    settle: bool


class Zone(NamedTuple):
    at: Point
    radius: float
    deep: bool


@dataclass(frozen=True, eq=False)
class Library:
    routes: Mapping[str, Route]
    zones: Mapping[str, Zone]


@lru_cache(maxsize=16)
def read_library(documents: tuple[Document, ...]) -> Library:
    """Later files replace the names of earlier ones."""
    routes, zones = {}, {}
    for document in documents:
        for name, each in document.data.get("routes", {}).items():
            routes[plain(name)] = Route(tuple(map(tuple, each["path"])), each["settle"])
        for name, each in document.data.get("zones", {}).items():
            zones[plain(name)] = Zone(tuple(each["at"]), each["radius"], each["deep"])
    return Library(routes, zones)


class PlayText(NamedTuple):
    """The text of a play, and how to read it. A mirrored play reads another's text flipped."""

    document: Document
    roles: tuple[str, ...]  # by slot, what the text calls each player
    hand: int  # -1 when flipped


@dataclass(frozen=True)
class Scope:
    """One player's view of a script."""

    script: PlayText
    formation: Formation
    library: Library
    slot: int

    @property
    def role(self) -> str:
        return self.formation.roles[self.slot]

    @property
    def first_step(self) -> dict[str, Any]:
        """As it is written, if it has keys."""
        plan = self.script.document.data["players"].get(field_name(self.script.roles[self.slot]))
        first = next(iter(values.as_list(plan)), None)
        return {plain(key): each for key, each in first.items()} if isinstance(first, dict) else {}

    def teammate(self, value: Any, doing: str) -> int:
        if not isinstance(value, str):
            cause = f"{self.role} {doing} {quoted(value)}."
            raise Mistake(cause, f"Name one of {', '.join(self.script.roles)}.")
        if role_name(value) not in self.script.roles:
            cause = f"{self.role} {doing} {quoted(value)}, who is not in formation "
            raise Mistake(f"{cause}{self.formation.name}.", suggest(value, self.script.roles))
        return self.script.roles.index(role_name(value))

    def receiver(self, value: Any, doing: str) -> int:
        if self.formation.side != OFFENSE:
            raise Mistake("The defense has no receivers.", "Use `in` or `read` to watch them.")
        if plain(value) == "any":
            return ANYONE
        slot = self.teammate(value, doing)
        if not self.formation.eligible[slot]:
            roles = zip(self.script.roles, self.formation.eligible, strict=True)
            fix = f"Choose from {', '.join(role for role, eligible in roles if eligible)}, any."
            raise Mistake(f"{self.role} {doing} {value}, who is not an eligible receiver.", fix)
        return slot

    def name_of(self, slot: int) -> str:
        return "any" if slot == ANYONE else self.formation.roles[slot]

    def flip(self, across: float) -> float:
        return self.script.hand * across + 0.0

    def across(self, value: Any, what: str) -> float:
        return self.flip(values.number(value, f"Across in {what}", -SIDELINE, SIDELINE))

    def depth(self, value: Any, what: str) -> float:
        return values.number(value, f"Depth in {what}", -limits.DEPTH, limits.DEPTH)

    def point(self, value: Any, what: str) -> Point:
        across, depth = values.pair(value, f"The point of {what}", "[across, depth]")
        return self.across(across, what), self.depth(depth, what)

    def direction(self, value: Any, what: str) -> float:
        return self.flip(values.word(value, what, {"left": -1, "right": 1}))
