"""A play as lines and zones, and their drawing on a card or on the field."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from rushsim.engine.model.codes import Action, Mark
from rushsim.engine.model.units import DEFENSE, PASSER
from rushsim.playbook import Formation, Play
from rushsim.playbook.plans.steps import PlanStep
from rushsim.playbook.plans.verbs import Act
from rushsim.render import style
from rushsim.render.style import GOLD, MINT, ORANGE, PINK, SKY, WHITE, Color, Point

Spots = tuple[Point, ...]  # by slot, as (across, depth)
USUAL_RECEIVERS: Spots = ((-15, -0.8), (-2, -6), (2, -6), (15, -0.8))  # by Mark

COLORS: dict[str, Color] = {
    "route": GOLD,
    "run": ORANGE,
    "rush": ORANGE,
    "block": (205, 214, 224),
    "move": WHITE,
    "drop": MINT,
    "deep": SKY,
    "man": PINK,
}


class ChalkLine(NamedTuple):
    slot: int
    kind: str  # a key of COLORS
    points: Spots
    dashed: bool = False  # it happens only on a condition
    radius: float = 0.0  # of the zone at its end


def receivers_of(offense: Formation, spots: Spots | None = None) -> Spots:
    """Where the receiver behind each Mark stands."""
    wide = sorted(s for s, ok in zip(spots or offense.spots, offense.eligible, strict=True) if ok)
    if not wide:
        return USUAL_RECEIVERS
    return wide[0], wide[min(1, len(wide) - 1)], wide[max(len(wide) - 2, 0)], wide[-1]


def stances(formation: Formation, receivers: Spots = USUAL_RECEIVERS) -> Spots:
    """Its spots, with those who line up over a receiver widened to him."""
    spots = []
    for stance in formation.stances:
        width = receivers[Mark[stance.over]][0] if stance.over else 0.0
        is_wider = width * stance.across > stance.across**2
        spots.append((width if is_wider else stance.across, stance.depth))
    return tuple(spots)


class _Tracer(NamedTuple):
    play: Play
    slot: int
    stance: Point
    receivers: Spots

    def leg(self, act: Act, here: Point) -> tuple[str, Point] | None:
        """The kind of line that the act makes, and its end."""
        base = self.stance if act.from_stance else (0.0, 0.0)
        point, action = (base[0] + act.across, base[1] + act.depth), act.action
        if action in (Action.GO, Action.TAKE):
            return "move", point
        if action == Action.ROUTE:
            return "route", point
        if action == Action.BLOCK:
            forward = -1.6 if self.play.side == DEFENSE else 1.6
            return "block", point if act.aimed else (here[0], here[1] + forward)
        if action == Action.PROTECT:
            across = (point[0] - here[0]) * 0.4 if act.aimed else here[0] * 0.25
            return "block", (here[0] + across, here[1] + (1.5 if here[1] < -3 else -1.5))
        if action == Action.CARRY:
            return "run", point if act.aimed else (here[0], max(here[1], 0) + 1)
        if action == Action.KICK:
            return "route", (here[0], 20)
        if action == Action.RUSH:
            return "rush", (point[0] if act.aimed else here[0] * 0.6, -0.5)
        if action == Action.FIT:
            return "rush", point
        if action == Action.ZONE:
            return "deep" if act.deep else "drop", point
        if action == Action.SPY:
            return "man", (0, 0.8)
        if action == Action.COVER:
            nearest = min(self.receivers, key=lambda spot: abs(spot[0] - here[0]))
            return "man", nearest if act.man == Mark.NEAREST else self.receivers[act.man]
        return None

    def trace(self, steps: Sequence[PlanStep], start: Point, dashed: bool) -> Iterator[ChalkLine]:
        points, kind = [start], ""
        for step in steps:
            for act in step.acts:
                if kind == "block":  # a block that he leaves for another job is not drawn
                    points, kind = points[:-1], "move" if len(points) > 2 else ""
                if not (leg := self.leg(act, points[-1])):
                    continue
                if kind not in ("", "move", leg[0]):  # running to a place is part of what follows
                    yield ChalkLine(self.slot, kind, tuple(points), dashed)
                    points = points[-1:]
                kind = leg[0]
                points.append(leg[1])
                if act.action == Action.ZONE:
                    yield ChalkLine(self.slot, kind, tuple(points), dashed, act.yards)
                    points, kind = points[-1:], ""
            if self.slot != PASSER or self.play.side == DEFENSE:
                for option in (*step.options, *step.branches):
                    yield from self.trace(option.steps, points[-1], True)
        if kind == "run":
            points.append((points[-1][0] * 1.1, points[-1][1] + 5))
        if kind == "rush" and points[-1][1] < 0:
            points.append((points[-1][0] * 0.8, -3.5))
        if kind:
            yield ChalkLine(self.slot, kind, tuple(points), dashed or kind == "man")


@lru_cache(maxsize=256)
def lines_of(play: Play, spots: Spots, receivers: Spots = USUAL_RECEIVERS) -> tuple[ChalkLine, ...]:
    """What each player means to do, starting from `spots`."""
    return tuple(
        line
        for slot, plan in enumerate(play.plans.values())
        for line in _Tracer(play, slot, spots[slot], receivers).trace(
            plan.steps, spots[slot], False
        )
    )


def draw_lines(
    surface: Surface,
    lines: Sequence[ChalkLine],
    project: Callable[[Point], Point],
    width: float,
    faded: Color | None = None,
) -> None:
    """`project` takes (across, depth) to a pixel. With `faded`, all is dashed in that one color."""
    bounds = surface.get_clip().inflate(-8 * width, -8 * width)  # a long route keeps its arrow
    for line in lines:
        if line.radius and not faded:
            (across, depth), reach = line.points[-1], line.radius * 0.8
            rim = [(across - reach, depth), (across + reach, depth)]
            rim += [(across, depth - reach * 0.6), (across, depth + reach * 0.6)]
            xs, ys = zip(*map(project, rim), strict=True)
            size = (4 * round((max(each) - min(each)) / 4) for each in (xs, ys))
            zone = style.oval(
                next(size), next(size), COLORS[line.kind], 55, max(round(width / 3), 1)
            )
            style.stamp(surface, zone, project(line.points[-1]))
    for line in lines:
        color, points = faded or COLORS[line.kind], [project(point) for point in line.points]
        while len(points) > 2 and not bounds.collidepoint(points[-2]):
            points.pop()
        if not bounds.collidepoint(points[-1]) and (inside := bounds.clipline(*points[-2:])):
            points[-1] = inside[1]
        weight = width * (0.7 if line.kind in ("block", "man", "move") else 1)
        style.stroke(surface, color, points, weight, 2.5 * width if line.dashed or faded else 0)
        way = pygame.Vector2(points[-1]) - points[-2]
        if line.kind == "block" and way:
            bar = way.normalize().rotate(90) * 2 * width
            ends = [(points[-1][0] + k * bar.x, points[-1][1] + k * bar.y) for k in (-1, 1)]
            style.stroke(surface, color, ends, weight)
        elif line.kind in ("route", "run", "rush"):
            style.arrowhead(surface, color, points[-2], points[-1], 4.2 * width)
