"""The field on which the play is drawn, and what the mouse does there."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2

from rushsim.engine.model.codes import Action, PlayType
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import Play, limits
from rushsim.playbook.editing import trees
from rushsim.playbook.editing.sketch import Handle, Sketch, point_text
from rushsim.playbook.editing.trees import Node
from rushsim.playbook.model.formations import DEEPEST
from rushsim.playbook.plans.conditions import read_condition, tests_of
from rushsim.playbook.plans.scope import SIDELINE
from rushsim.playbook.plans.steps import PlanStep
from rushsim.playbook.problems import Mistake
from rushsim.render import Chalkboard, style
from rushsim.render.chalk import (
    USUAL_RECEIVERS,
    Spots,
    draw_lines,
    lines_of,
    receivers_of,
    spots_at_snap,
    stances,
)
from rushsim.render.style import (
    BOARD,
    GOLD,
    MUTED,
    NIGHT,
    ORANGE,
    SKY,
    WHITE,
    Point,
    mix,
    write,
    write_plain,
)

GRAIN, FINE_GRAIN = 0.5, 0.1  # yards; the second with Shift held
REACH, SLACK = 9, 4  # layout units: to catch a handle, and to move before a click is a drag
NARROWEST, WIDEST = 9.0, 60.0  # yards from the middle to the edge of the view


def _grained(yards: float) -> float:
    grain = FINE_GRAIN if pygame.key.get_mods() & pygame.KMOD_SHIFT else GRAIN
    return round(yards / grain) * grain


def _within(value: float, ends: Sequence[float]) -> float:
    return min(max(value, min(ends)), max(ends))


def _reads(steps: Sequence[PlanStep]) -> Iterator[int]:
    """The slots that those steps may throw to, in order."""
    for step in steps:
        yield from (act.man for act in step.acts if act.action == Action.THROW)
        for option in (*step.options, *step.branches):
            yield from _reads(option.steps)


@dataclass
class Drag:
    """`held` is a handle, or the role of a player."""

    held: Handle | str
    start: Point
    before: Sketch
    has_moved: bool = False


class Board:
    """Shows `sketch` against `opponent`, with one player's plan in front."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.opponent: Play | None = None
        self.drag: Drag | None = None
        self.area, self.u = Rect(0, 0, 1, 1), 1.0
        across, depths = zip(*sketch.formation.spots, *(h.at for h in sketch.handles), strict=True)
        is_run = sketch.original.side == OFFENSE and sketch.original.kind == PlayType.RUN
        reach = max(max(map(abs, across)) + 3, (max(depths) + 18) / 1.8, 14 if is_run else 26)
        self.half_width = min(reach, WIDEST)

    @property
    def chalk(self) -> Chalkboard:
        """The line of scrimmage is as low as leaves room for the backfield."""
        height = 2 * self.half_width * self.area.height / max(self.area.width, 1)
        near = -min(0.45 * height, 6 + 0.16 * height)
        return Chalkboard(self.area, near, near + height, self.half_width)

    def zoom(self, steps: int) -> None:
        self.half_width = _within(self.half_width * 0.88**steps, (NARROWEST, WIDEST))

    @property
    def _receivers(self) -> Spots:
        if self.sketch.formation.side == OFFENSE:
            return receivers_of(self.sketch.formation)
        return receivers_of(self.opponent.lineup) if self.opponent else USUAL_RECEIVERS

    @property
    def spots(self) -> dict[str, Point]:
        """Where each role is shown: a corner has widened to his receiver."""
        formation = self.sketch.formation
        return dict(zip(formation.roles, stances(formation, self._receivers), strict=True))

    def _at_snap(self, role: str) -> Point:
        spots = spots_at_snap(self.sketch.rough, tuple(self.spots.values()))
        return spots[self.sketch.formation.roles.index(role)]

    def _widening(self, handle: Handle) -> float:
        return self._at_snap(handle.role)[0] - handle.origin[0] if handle.kind == "step" else 0.0

    def pixel_of(self, handle: Handle) -> Point:
        return self.chalk.pixel((handle.at[0] + self._widening(handle), handle.at[1]))

    def point_at(self, pixel: Point, widening: float = 0.0) -> Point:
        """The nearest tidy point that is in view and on the field."""
        area = self.area.inflate(-8 * self.u, -8 * self.u)
        inside = (
            _within(pixel[0], (area.left, area.right)),
            _within(pixel[1], (area.top, area.bottom)),
        )
        across, depth = self.chalk.point(inside)
        return (
            _within(_grained(across - widening), (0.5 - SIDELINE, SIDELINE - 0.5)),
            _within(_grained(depth), (-limits.DEPTH, limits.DEPTH)),
        )

    def under(self, pixel: Point, role: str, node: Node) -> Handle | str | None:
        """The player or handle there. The chosen player's handles win a close call."""
        near: list[tuple[float, Handle | str]] = [
            (math.dist(self.chalk.pixel(spot), pixel) - 0.3 * self.chalk.scale, each)
            for each, spot in self.spots.items()
        ]
        near += [
            (math.dist(self.pixel_of(handle), pixel) + 3 * self.u * (handle.role != role), handle)
            for handle in self._handles(role, node)
        ]
        distance, found = min(near, key=lambda pair: pair[0])
        return found if distance <= REACH * self.u else None

    def _handles(self, role: str, node: Node) -> list[Handle]:
        return [
            h for h in self.sketch.handles if h.kind != "rim" or (h.role, h.node) == (role, node)
        ]

    def follow(self, pixel: Point) -> None:
        """Move what is held to the pointer."""
        if not (drag := self.drag):
            return
        drag.has_moved = drag.has_moved or math.dist(pixel, drag.start) > SLACK * self.u
        if not drag.has_moved:
            return
        before, held = drag.before, drag.held
        if isinstance(held, Handle):
            to = self.point_at(pixel, self._widening(held))
            self.sketch = before.with_tree(held.moved(before.tree, to))
            return
        # A player moves by tidy amounts, and so keeps his distance from the line.
        formation, way = before.formation, (Vector2(pixel) - drag.start) / self.chalk.scale
        across, depth = formation.spots[formation.roles.index(held)]
        deepest = DEEPEST[formation.side]
        spot = point_text(
            _within(across + _grained(way.x), (0.5 - SIDELINE, SIDELINE - 0.5)),
            _within(
                depth - _grained(way.y), (math.copysign(min(abs(depth), 0.5), deepest), deepest)
            ),
        )
        self.sketch = before.with_stance(held, before.stance(held) | {"at": spot})

    def drawn_to(self, pixel: Point, role: str, node: Node) -> tuple[Sketch, int] | None:
        """What a click on the grass makes of the step, and which of its handles is then there."""
        sketch, tree, point = self.sketch, self.sketch.tree, self.point_at(pixel)
        handles = sketch.handles_of(role, node)
        if not handles or (first := handles[0]).kind not in ("route", "zone"):
            return None
        if first.kind == "zone":
            return sketch.with_tree(first.moved(tree, point)), 0
        route, path = trees.get(tree, first.address), list(first.argument["path"])
        corners = [self.chalk.pixel(self._at_snap(role)), *map(self.pixel_of, handles)]
        legs = range(len(handles))
        place = next((k for k in legs if self._is_on(pixel, corners[k], corners[k + 1])), len(path))
        if place == len(path) and "path" not in trees.mapped(route):
            route, path, place = {}, [], 0  # away from a named route, a new one begins
        else:
            route = first.argument
        if len(path) >= limits.ROUTE_POINTS:
            return None
        path.insert(place, point_text(*point))
        return sketch.with_tree(trees.put(tree, first.address, route | {"path": path})), place

    def _is_on(self, pixel: Point, start: Point, end: Point) -> bool:
        leg, offset = Vector2(end) - start, Vector2(pixel) - start
        share = offset.dot(leg) / max(leg.length_squared(), 1)
        return 0 < share < 1 and (offset - share * leg).length() <= SLACK * self.u

    def without_point(self, handle: Handle) -> Sketch | None:
        if handle.kind != "route" or len(path := list(handle.argument["path"])) == 1:
            return None
        del path[int(handle.part[-1])]
        route = handle.argument | {"path": path}
        return self.sketch.with_tree(trees.put(self.sketch.tree, handle.address, route))

    def draw(
        self,
        surface: Surface,
        role: str,
        node: Node,
        faulty: set[str],
        hovered: Handle | str | None,
    ) -> None:
        chalk, play, spots, clip = self.chalk, self.sketch.rough, self.spots, surface.get_clip()
        surface.set_clip(self.area)
        self._draw_field(surface)
        width, receivers = max(min(chalk.scale * 0.28, 4 * self.u), 1.8), self._receivers
        if opponent := self.opponent:
            theirs = stances(opponent.lineup, receivers)
            faded = mix(BOARD, SKY, 0.32)
            draw_lines(
                surface, lines_of(opponent, theirs, receivers), chalk.pixel, 0.7 * width, faded
            )
            chalk.draw_players(surface, theirs, opponent.side, faint=True)
        slot, lines = (
            play.lineup.roles.index(role),
            lines_of(play, tuple(spots.values()), receivers),
        )
        draw_lines(surface, [line for line in lines if line.slot != slot], chalk.pixel, 0.8 * width)
        style.shade(surface, self.area, BOARD, 70)
        self._draw_areas(surface, role, node)
        draw_lines(surface, [line for line in lines if line.slot == slot], chalk.pixel, 1.2 * width)
        chalk.draw_players(surface, tuple(spots.values()), play.side)
        for each, spot in spots.items():
            color = GOLD if each == role else ORANGE if each in faulty else WHITE
            if each in (role, hovered, *faulty):
                ring = max(round(2 * self.u), 1)
                pygame.draw.aacircle(
                    surface, color, chalk.pixel(spot), 0.7 * chalk.scale + 2 * ring, ring
                )
        self._draw_names(surface, role)
        self._draw_handles(surface, role, node, hovered)
        if opponent:
            place, words = (
                (self.area.right - 10 * self.u, self.area.y + 14 * self.u),
                f"against {opponent.id}",
            )
            write_plain(surface, words, 13 * self.u, room=self.area.width / 2, midright=place)
        surface.set_clip(clip)

    def _draw_field(self, surface: Surface) -> None:
        chalk, area, u = self.chalk, self.area, self.u
        chalk.draw_field(surface)
        left, right = (round(chalk.pixel((side * SIDELINE, 0))[0]) for side in (-1, 1))
        for x, width in ((area.x, left - area.x), (right, area.right - right)):
            if width > 0:
                surface.fill(mix(BOARD, NIGHT, 0.55), (x, area.y, width, area.height))
        for depth in range(5 * math.ceil(chalk.near / 5), math.ceil(chalk.far), 5):
            place = (max(left, area.x) + 6 * u, chalk.pixel((0, depth))[1] - u)
            write_plain(surface, str(depth), 11 * u, mix(BOARD, WHITE, 0.4), bottomleft=place)

    def _draw_areas(self, surface: Surface, role: str, node: Node) -> None:
        """The boxes that the chosen condition watches."""
        if node.kind not in ("option", "until", "abort"):
            return
        condition: Any = trees.get(self.sketch.tree, node.condition) or "always"
        try:
            tests = tests_of(read_condition(condition, self.sketch.scope(role)))
        except Mistake:
            return
        for left, right, near, far in (test.box for test in tests if any(test.box)):
            corner = Vector2(self.chalk.pixel((left, far)))
            box = Rect(corner, self.chalk.pixel((right, near)) - corner).clip(self.area)
            style.shade(surface, box, SKY, 45)
            pygame.draw.rect(surface, SKY, box, max(round(self.u), 1))

    def _draw_handles(self, surface: Surface, role: str, node: Node, hovered: object) -> None:
        u = self.u
        for handle in sorted(self._handles(role, node), key=lambda handle: handle.role == role):
            pixel, is_chosen = self.pixel_of(handle), (handle.role, handle.node) == (role, node)
            if handle.kind == "rim":
                radius = (handle.at[1] - handle.origin[1]) * self.chalk.scale
                pygame.draw.aacircle(surface, MUTED, self.chalk.pixel(handle.origin), radius, 1)
            size = (6 if handle == hovered else 4.5 if handle.role == role else 2) * u
            pygame.draw.aacircle(surface, NIGHT, pixel, size + (1.5 if size > 2 * u else 0.6) * u)
            pygame.draw.aacircle(surface, GOLD if is_chosen else WHITE, pixel, size)
        if isinstance(hovered, Handle) and hovered.kind != "rim":
            x, y = self.pixel_of(hovered)
            text = f"{hovered.role}  {', '.join(point_text(*hovered.at))}"
            style.tag(surface, text, 12 * u, NIGHT, (x, y - 20 * u))

    def _draw_names(self, surface: Surface, chosen: str) -> None:
        """With the order in which the passer looks for them. The crowded middle goes unnamed."""
        play, u, scale = self.sketch.rough, self.u, self.chalk.scale
        steps = [step for plan in play.plans.values() for step in plan.steps]
        reads = [k for k in dict.fromkeys(_reads(steps)) if k >= 0]
        for slot, (role, spot) in enumerate(self.spots.items()):
            x, y = self.chalk.pixel(spot)
            if math.hypot(*spot) > 2.9:
                y += 0.7 * scale + 11 * u
                write(surface, role, 11 * u, GOLD if role == chosen else WHITE, center=(x, y))
            if slot in reads:
                style.tag(surface, str(reads.index(slot) + 1), 10 * u, GOLD, (x, y + 16 * u))
