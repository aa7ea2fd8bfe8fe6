"""Formations: where each of a side's eight roles lines up."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import DEFENSE, OFFENSE, PASSER, SIDE
from rushsim.playbook.files.documents import Document
from rushsim.playbook.names import field_name, quoted, role_name, swap_sides, words
from rushsim.playbook.problems import Problems

POSITIONS = ("QB", "RB", "FB", "WR", "TE", "OL", "DL", "LB", "CB", "S", "K", "KR")
SIDE_NAMES = ("offense", "defense")
WIDE_MARKS = ("L1", "L2", "R2", "R1")
OTHER_MARK = {f"{a}{n}": f"{b}{n}" for a, b in ("LR", "RL") for n in "123"}
MOST_ELIGIBLE = 5
ELBOW_ROOM = 0.5  # yards between two stances
DEEPEST = {OFFENSE: -20, DEFENSE: 75}


class Stance(NamedTuple):
    role: str
    across: float
    depth: float
    position: str
    over: str | None  # the receiver whose width he matches


@dataclass(frozen=True)
class Formation:
    """Everything by player is in slot order. On offense, slot 0 takes the snap."""

    name: str
    side: int  # OFFENSE or DEFENSE
    unit: Unit
    stances: tuple[Stance, ...]
    description: str
    source: str  # its file

    @cached_property
    def roles(self) -> tuple[str, ...]:
        return tuple(stance.role for stance in self.stances)

    @cached_property
    def spots(self) -> tuple[tuple[float, float], ...]:
        return tuple((stance.across, stance.depth) for stance in self.stances)

    @cached_property
    def positions(self) -> tuple[str, ...]:
        return tuple(stance.position for stance in self.stances)

    @cached_property
    def eligible(self) -> tuple[bool, ...]:
        return tuple(
            self.side == OFFENSE and slot != PASSER and position != "OL"
            for slot, position in enumerate(self.positions)
        )

    def reflections(self, other: "Formation") -> tuple[int | None, ...]:
        """For each slot, the slot of `other` that stands at its mirror image."""
        slots = {(-across, depth): slot for slot, (across, depth) in enumerate(other.spots)}
        return tuple(slots.get(spot) for spot in self.spots)


def read_formation(name: str, document: Document) -> Formation:
    data = document.checked()
    for key in ("side", "players"):
        if data[key] is None:
            raise document.error("", f"`{key}` is missing.", "Add it, or `mirror: FORMATION`.")
    side, unit = SIDE_NAMES.index(data["side"]), words(Unit)[data["unit"] or "scrimmage"]
    stances = [
        Stance(role_name(role), each["at"][0] + 0.0, each["at"][1], each["position"], each["over"])
        for role, each in data["players"].items()
    ]
    if side == OFFENSE and stances:
        put_snap_taker_first(stances, unit)
    formation = Formation(
        name, side, unit, tuple(stances), data["description"], document.source.path
    )
    _check(formation, document)
    return formation


def put_snap_taker_first(stances: list[Stance], unit: Unit) -> None:
    takers = ("QB", "K") if unit == Unit.SCRIMMAGE else ("K", "QB")
    for position in takers:
        for slot, stance in enumerate(stances):
            if stance.position == position:
                stances.insert(PASSER, stances.pop(slot))
                return


def _check(formation: Formation, document: Document) -> None:
    problems = Problems()

    def note(role: str, cause: str, fix: str) -> None:
        problems.append(document.problem(f"/players/{field_name(role)}", cause, fix))

    if len(formation.stances) != SIDE:
        cause = f"The formation has {len(formation.stances)} players."
        note("", cause, f"It needs exactly {SIDE}.")
    elif formation.side == OFFENSE:
        if formation.positions[PASSER] == "OL":
            note("", "Nobody takes the snap.", "Give one player the position QB or K.")
        eligible = sum(formation.eligible)
        if formation.unit == Unit.SCRIMMAGE and not 1 <= eligible <= MOST_ELIGIBLE:
            fix = f"It needs 1 to {MOST_ELIGIBLE}: everyone counts but the passer and the OL."
            note("", f"The formation has {eligible} eligible receivers.", fix)
    low, high = sorted((0, DEEPEST[formation.side]))
    for role, _, depth, _, over in formation.stances:
        if not re.fullmatch(r"\w[\w-]{0,15}", role) or role in ("ANY", "OPPONENT"):
            note(role, f"{quoted(role)} cannot name a role.", "Use up to 16 letters and digits.")
        if not low <= depth <= high:
            fault = "offside" if depth * DEEPEST[formation.side] < 0 else "too far from the line"
            fix = f"On {SIDE_NAMES[formation.side]}, depth runs from {low} to {high}."
            note(role, f"{role} is {fault} at depth {depth:g}.", fix)
        if over and formation.side == OFFENSE:
            note(role, "Only a defender can line up `over` a receiver.", "Remove it.")
    for first, second in combinations(formation.stances[:SIDE], 2):
        if math.dist(first[1:3], second[1:3]) < ELBOW_ROOM:
            fix = f"Keep them {ELBOW_ROOM} yards apart."
            note(second.role, f"{second.role} stands on top of {first.role}.", fix)
    problems.raise_any()


def mirror_formation(name: str, document: Document, original: Formation) -> Formation:
    data = document.checked()
    if data["players"] is not None:
        raise document.error("/players", "A mirror has no players of its own.", "Keep one key.")
    for key, known, value in (
        ("side", {side: number for number, side in enumerate(SIDE_NAMES)}, original.side),
        ("unit", words(Unit), original.unit),
    ):
        if data[key] and known[data[key]] != value:
            raise document.error(f"/{key}", f"{original.name} has another {key}.", "Remove it.")
    stances = tuple(
        stance._replace(
            role=_other_hand(stance, original.roles),
            across=0.0 - stance.across,
            over=OTHER_MARK.get(stance.over or ""),
        )
        for stance in original.stances
    )
    description = data["description"] or swap_sides(original.description)
    return Formation(name, original.side, original.unit, stances, description, document.source.path)


def _other_hand(stance: Stance, roles: tuple[str, ...]) -> str:
    """LG and RG change names, and a lone RTE becomes LTE. RB stays RB."""
    hand, rest = stance.role[0], stance.role[1:]
    other = {"L": "R", "R": "L"}.get(hand, hand) + rest
    return other if other in roles or rest == stance.position else stance.role
