"""What the offense's and the defense's inventions share: a play's trees, and how they are read."""

from collections.abc import Sequence
from math import dist
from typing import Any, NamedTuple

from rushsim.lab.design.genes import SECOND_GRAIN, YARD_GRAIN, Genes
from rushsim.playbook.editing.sketch import point_text
from rushsim.playbook.editing.trees import Tree, bare, number_text
from rushsim.playbook.model.formations import ELBOW_ROOM, Stance
from rushsim.playbook.names import field_name
from rushsim.playbook.plans.scope import SIDELINE, Point

Span = tuple[float, float, float]  # lowest, usual, highest
Steps = list[Any]

EDGE = SIDELINE - 1.5


class Blueprint(NamedTuple):
    stances: tuple[Stance, ...]
    tree: Tree  # of the play's file

    @property
    def lineup_tree(self) -> Tree:
        return {
            "players": {
                field_name(role): {"at": point_text(across, depth), "position": position}
                | ({"over": over} if over else {})
                for role, across, depth, position, over in self.stances
            }
        }


def blueprint(stances: Sequence[Stance], plans: Sequence[Steps], **heading: Any) -> Blueprint:
    players = {
        field_name(stance.role): list(map(bare, plan))
        for stance, plan in zip(stances, plans, strict=True)
    }
    return Blueprint(tuple(stances), heading | {"players": players})


def inbounds(across: float) -> float:
    return min(max(across, -EDGE), EDGE)


class PlayerGenes(NamedTuple):
    """One player's genes. What is text is as a file would write it."""

    genes: Genes
    slot: int

    def pick(self, name: str, words: str | Sequence[str]) -> str:
        return self.genes.pick(self.slot, name, words.split() if isinstance(words, str) else words)

    def chance(self, name: str, share: float) -> bool:
        return self.genes.chance(self.slot, name, share)

    def number(self, name: str, span: Span) -> float:
        return self.genes.number(self.slot, name, span)

    def yards(self, name: str, span: Span) -> str:
        return number_text(self.number(name, span))

    def seconds(self, name: str, span: Span) -> str:
        return number_text(self.genes.number(self.slot, name, span, SECOND_GRAIN))

    def spot(self, name: str, reach: float, depth: Span, around: float = 0) -> Point:
        """At most `reach` yards to either side of `around`."""
        across = around + self.number(f"{name} across", (-reach, 0, reach))
        return inbounds(round(across / YARD_GRAIN) * YARD_GRAIN), self.number(name, depth)

    def point(self, name: str, reach: float, depth: Span, around: float = 0) -> list[str]:
        return point_text(*self.spot(name, reach, depth, around))


def lined_up(stances: Sequence[Stance], backward: int) -> list[Stance]:
    """With room between the players. One with no role is named for his position, left to right."""
    placed: list[Stance] = []
    for stance in stances:
        while any(dist(stance[1:3], other[1:3]) < 2 * ELBOW_ROOM for other in placed):
            stance = stance._replace(depth=stance.depth + backward * YARD_GRAIN)
        placed.append(stance)
    named = []
    for stance in placed:
        alike = sorted(each for each in placed if each.position == stance.position and not each[0])
        number = alike.index(stance) + 1 if len(alike) > 1 and not stance.role else ""
        named.append(stance._replace(role=stance.role or f"{stance.position}{number}"))
    return named


def side_of(across: float) -> str:
    return "left" if across < 0 else "right"
