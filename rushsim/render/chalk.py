"""A play as lines and zones, and their drawing on a card or on the field."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from rushsim.engine.basics.formation import USUAL_DEPTHS, USUAL_WIDTHS
from rushsim.engine.model.codes import Action, Mark, PreSnap
from rushsim.engine.model.units import DEFENSE, PASSER
from rushsim.playbook import Formation, Play
from rushsim.playbook.plans.steps import PlanStep
from rushsim.playbook.plans.verbs import Act
from rushsim.render import style
from rushsim.render.style import GOLD, MINT, ORANGE, PINK, SKY, WHITE, Color, Point

Spots = tuple[Point, ...]  # by slot, as (across, depth)
USUAL_RECEIVERS: Spots = ((-15, -0.8), (-2, -6), (2, -6), (15, -0.8))  # from left to right
PLACES = {Mark.L1: 0, Mark.L2: 1, Mark.L3: 2, Mark.R3: -3, Mark.R2: -2, Mark.R1: -1}  # among them
DEEPEST_BLOCK = 8.0  # yd past the line at which one is drawn

COLORS: dict[str, Color] = {
    "route": GOLD,
    "run": ORANGE,
    "rush": ORANGE,
    "block": (205, 214, 224),
    "move": WHITE,
    "motion": WHITE,
    "shift": WHITE,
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
    """Where its receivers stand, from left to right."""
    wide = sorted(s for s, ok in zip(spots or offense.spots, offense.eligible, strict=True) if ok)
    return tuple(wide) or USUAL_RECEIVERS


def _marked(receivers: Spots, mark: Mark) -> Point:
    return receivers[max(min(PLACES[mark], len(receivers) - 1), -len(receivers))]


def stances(formation: Formation, receivers: Spots = USUAL_RECEIVERS) -> Spots:
    """Its spots, with those who line up over a receiver widened to him."""
    spots = []
    for stance in formation.stances:
        width = _marked(receivers, Mark[stance.over])[0] if stance.over else 0.0
        is_wider = width * stance.across > stance.across**2
        spots.append((width if is_wider else stance.across, stance.depth))
    return tuple(spots)


def _early_acts(play: Play) -> dict[int, Act]:
    """By slot, what is done before the snap."""
    firsts = (plan.steps[0].acts if plan.steps else () for plan in play.plans.values())
    return {slot: acts[0] for slot, acts in enumerate(firsts) if acts and acts[0].pre_snap}


def spots_at_snap(play: Play, spots: Spots) -> Spots:
    """Where players who line up at `spots` are after their motion and shifts."""
    moved = list(spots)
    for slot, act in _early_acts(play).items():
        moved[slot] = act.moved(spots[slot])
    return tuple(moved)


def early_lines(play: Play, before: Spots, after: Spots) -> list[ChalkLine]:
    return [
        ChalkLine(slot, "motion", (before[slot], after[slot]))
        if act.pre_snap == PreSnap.MOTION
        else ChalkLine(slot, "shift", (before[slot], after[slot]), dashed=True)
        for slot, act in _early_acts(play).items()
    ]


class _Tracer(NamedTuple):
    play: Play
    slot: int
    spots: Spots  # at the snap
    receivers: Spots

    def block_end(self, act: Act, here: Point) -> Point:
        """Of a block with no point: toward its man, if it names one."""
        if act.man >= 0:
            across = self.spots[act.man][0]
            return across + math.copysign(0.6, here[0] - across), 1.0
        if act.foe >= 0 and not act.leaves:
            left, right = min(self.receivers[0][0], -6), max(self.receivers[-1][0], 6)
            across = min(max(float(USUAL_WIDTHS[act.foe]), left), right)
            return across, min(max(float(USUAL_DEPTHS[act.foe]), 1.0), DEEPEST_BLOCK)
        return here[0], here[1] + (-1.6 if self.play.side == DEFENSE else 1.6)

    def leg(self, act: Act, here: Point) -> tuple[str, Point] | None:
        """The kind of line that the act makes, and its end."""
        if act.pre_snap:
            return None
        base = self.spots[self.slot] if act.from_stance else (0.0, 0.0)
        point, action = (base[0] + act.across, base[1] + act.depth), act.action
        if action in (Action.GO, Action.TAKE):
            return "move", point
        if action == Action.ROUTE:
            return "route", point
        if action == Action.BLOCK:
            return "block", point if act.aimed else self.block_end(act, here)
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
            if act.man == Mark.NEAREST:
                return "man", min(self.receivers, key=lambda spot: abs(spot[0] - here[0]))
            return "man", _marked(self.receivers, Mark(act.man))
        return None

    def trace(self, steps: Sequence[PlanStep], start: Point, dashed: bool) -> Iterator[ChalkLine]:
        points, kind = [start], ""
        for step in steps:
            dashed |= step.verb == "option"  # he goes on only if he keeps it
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
                is_route = step.verb == "route"  # which he breaks off long before its end
                fork = points[-1 - len(step.acts) * is_route]
                for option in (*step.options, *step.branches):
                    yield from self.trace(option.steps, fork, True)
        if kind == "run":
            points.append((points[-1][0] * 1.1, points[-1][1] + 5))
        if kind == "rush" and points[-1][1] < 0:
            points.append((points[-1][0] * 0.8, -3.5))
        if kind:
            yield ChalkLine(self.slot, kind, tuple(points), dashed or kind == "man")


@lru_cache(maxsize=256)
def plan_lines(play: Play, spots: Spots, receivers: Spots) -> tuple[ChalkLine, ...]:
    """What each player means to do after the snap, at which he is at his spot."""
    return tuple(
        line
        for slot, plan in enumerate(play.plans.values())
        for line in _Tracer(play, slot, spots, receivers).trace(plan.steps, spots[slot], False)
    )


def lines_of(play: Play, spots: Spots, receivers: Spots = USUAL_RECEIVERS) -> tuple[ChalkLine, ...]:
    """All that each player means to do, from where he first lines up."""
    moved = spots_at_snap(play, spots)
    return (*early_lines(play, spots, moved), *plan_lines(play, moved, receivers))


def _zigzag(start: Point, end: Point, width: float) -> list[Point]:
    way = pygame.Vector2(end) - start
    count = max(round(way.length() / (2.4 * width)), 2)
    aside = way.rotate(90) * (1.3 * width / max(way.length(), 1))
    corners = (start + way * (k + 0.5) / count + aside * (-1) ** k for k in range(count))
    return [start, *((corner.x, corner.y) for corner in corners), end]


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
            wide, high = (4 * round((max(each) - min(each)) / 4) for each in (xs, ys))
            color, middle = COLORS[line.kind], project(line.points[-1])
            style.stamp(surface, style.oval(wide, high, color, 55), middle)
            style.ellipse(surface, color, middle, (wide, high), width / 3)
    for line in lines:
        color, points = faded or COLORS[line.kind], [project(point) for point in line.points]
        while len(points) > 2 and not bounds.collidepoint(points[-2]):
            points.pop()
        if not bounds.collidepoint(points[-1]) and (inside := bounds.clipline(*points[-2:])):
            points[-1] = inside[1]
        if line.kind == "motion":
            points = _zigzag(points[0], points[-1], width)
        weight = width * (0.7 if line.kind in ("block", "man", "move", "motion", "shift") else 1)
        style.stroke(surface, color, points, weight, 2.5 * width if line.dashed or faded else 0)
        way = pygame.Vector2(points[-1]) - points[-2]
        if line.kind == "block" and way:
            bar = way.normalize().rotate(90) * 2 * width
            ends = [(points[-1][0] + k * bar.x, points[-1][1] + k * bar.y) for k in (-1, 1)]
            style.stroke(surface, color, ends, weight)
        elif line.kind == "shift":
            pygame.draw.aacircle(surface, color, points[-1], 1.7 * width, max(round(weight), 1))
        elif line.kind in ("route", "run", "rush"):
            style.arrowhead(surface, color, points[-2], points[-1], 4.2 * width)
