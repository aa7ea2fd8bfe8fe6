"""A frame of a play: the field, its lines, the players and the ball."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from rushsim.coach.measures import FIELD_LENGTH, HALF_WIDTH
from rushsim.engine.model.codes import Happening, PlayType, Stage, Unit
from rushsim.engine.model.units import (
    DEFENSE,
    GRAVITY,
    HOME,
    NOBODY,
    OFFENSE,
    PASSER,
    PLAYERS,
    SIDE,
    TICK,
)
from rushsim.playbook import Team
from rushsim.render import style
from rushsim.render.camera import HEADROOM, Camera
from rushsim.render.chalk import ChalkLine, Spots, draw_lines, early_lines, plan_lines, receivers_of
from rushsim.render.clip import Clip, Scoreboard
from rushsim.render.figures import HEADINGS, figure, football, resized
from rushsim.render.hud import draw_notes, draw_scoreboard
from rushsim.render.motion import Body, Moment
from rushsim.render.placement import Placer
from rushsim.render.stadium import draw_posts, stadium
from rushsim.render.style import GOLD, NIGHT, PINK, SKY, WHITE, Color, Point

BOTH = (OFFENSE, DEFENSE)
WEDGE = ((1.9, 0.0), (0.75, 0.3), (0.9, 0.0), (0.75, -0.3))  # yards ahead of him and aside
LEAN = 0.2  # yards that a steered player leans, at once, the way that he is told to go
LOOK_AHEAD, ROUTE_DEPTH, DEEPEST_SHOWN = 9.0, 17.0, 42.0  # yards that the camera wants to show
BACK_OF_END_ZONE = 8.0  # yards past a goal line, beyond which there is nothing to show
OPEN_FIELD_ZOOM, PASS_ZOOM = 0.6, 0.45
FIGURE_SIZES = 0.95, 0.76  # at zooms of 0 and 1: close up they need less enlarging, and hide less
LARGEST_FIGURE, FIGURE_STEPS = 1.45, 40  # times the camera's wide scale, and the sizes up to that
CAUGHT = Happening.PASS_OUTCOME_CAUGHT, Happening.PASS_OUTCOME_INTERCEPTION
CARRIED = *CAUGHT, Happening.RUN, Happening.KICK_RECEIVED, Happening.FUMBLE
RINGED_TICKS = 20  # for which those who switch are marked
TUMBLING = (
    Happening.KICKOFF,
    Happening.FIELD_GOAL_ATTEMPT,
    Happening.KICK_BLOCKED,
    Happening.FUMBLE,
)


@dataclass(frozen=True)
class Steered:
    """The player in a human's hands, and the stick's direction on the screen."""

    player: int
    stick: Point = (0.0, 0.0)
    color: Color = GOLD
    is_passing: bool = False


class Renderer:
    """Draws clips at one size. `attacker` is the team that attacks to the right all game."""

    def __init__(self, size: tuple[int, int], attacker: int = HOME, grain: bool = True) -> None:
        self.size, self.attacker, self.grain = size, attacker, grain
        self.camera = Camera(size)
        self.hand = 1  # -1 while the offense attacks to the left
        self.lead = 0.0  # yards to the right of the play at which the camera points
        self.closest = 1.0  # the camera's greatest zoom
        self.knows_call = True  # if not, the camera must not give the offense's call away
        self.placer = Placer()
        self._shown: tuple[Scoreboard | None, float] = None, 0.0

    def sized(self, size: tuple[int, int]) -> "Renderer":
        return self if size == self.size else Renderer(size, self.attacker, self.grain)

    def pixel(self, x: float, y: float, z: float = 0.0) -> Point:
        """Where a point in the engine's coordinates is in the last frame drawn."""
        return self.camera.project(*self._on_stadium(x, y), z)

    def ground_at(self, pixel: Point) -> Point:
        return self._on_stadium(*self.camera.ground_at(pixel))

    def _on_stadium(self, x: float, y: float) -> Point:
        """From the engine's coordinates, or back to them."""
        return 50 + (x - 50) * self.hand, y * self.hand

    @property
    def _figure_size(self) -> float:
        return float(np.interp(self.camera.zoom, (0, 1), FIGURE_SIZES))

    def draw(
        self,
        surface: Surface,
        clip: Clip,
        time: float,
        seconds: float = 0.1,
        plans: Collection[int] = (),
        steered: Sequence[Steered] = (),
    ) -> Moment:
        """Draw the clip at a time in ticks, `seconds` after the last frame, which moves the camera.

        The plans of the sides in `plans` are chalked on the field.
        """
        moment = Moment(clip, time)
        self.hand = 1 if clip.down.offense == self.attacker else -1
        is_cut = clip.down != self._shown[0] or time < self._shown[1]
        self._aim(moment, math.inf if is_cut else seconds, steered)
        self._shown = clip.down, time
        self._draw_field(surface, clip.teams, clip.down)
        for side in plans:
            self._draw_plans(surface, moment, side)
        bodies = moment.bodies()
        for each in steered:
            bodies[each.player] = self._steer(surface, bodies[each.player], each)
        if landing := _landing(moment):
            self.ring(surface, *landing, 0.9, WHITE)
        self.placer.begin_frame(self._draw_players(surface, moment, bodies), is_cut)
        draw_posts(surface, self.camera)
        if moment.holder == NOBODY:
            self._draw_loose_ball(surface, moment)
        elif 0 < time < clip.last_tick + (not clip.text):  # or he would be lost in a crowd
            at = moment.x[moment.holder], moment.y[moment.holder]
            tail, tip = self.pixel(*at, 4), self.pixel(*at, 3.3 * self._figure_size)
            for color, size in ((NIGHT, 0.7), (WHITE, 0.48)):
                style.arrowhead(surface, color, tail, tip, size * self.camera.wide_scale)
        return moment

    def draw_empty(self, surface: Surface, teams: tuple[Team, Team], down: Scoreboard) -> None:
        """The field before anyone has lined up."""
        self.hand = 1 if down.offense == self.attacker else -1
        self.camera.follow(self._on_stadium(down.yardline, 0), math.inf)
        self._draw_field(surface, teams, down)

    def broadcast(
        self, surface: Surface, clip: Clip, time: float, seconds: float = 0.1, insight: bool = False
    ) -> None:
        """The frame with its scoreboard and, with `insight`, all that both coaches are thinking."""
        self.draw(surface, clip, time, seconds, BOTH if insight else ())
        draw_scoreboard(surface, clip.teams, clip.down, time, self.attacker)
        if insight:
            draw_notes(surface, clip, time, BOTH, self.attacker, self.placer, surface.height)

    def rgb_array(self, clip: Clip, time: float | None = None) -> NDArray[np.uint8]:
        """A broadcast frame, by default the last, as a new array of shape (height, width, 3)."""
        surface = Surface(self.size)
        self.broadcast(surface, clip, clip.last_tick if time is None else time)
        pixels = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8)
        return pixels.reshape(self.size[1], self.size[0], 3).copy()

    def _is_carried(self, moment: Moment) -> bool:
        """Whether this is a run, as far as the viewer may know."""
        call = moment.clip.plays[OFFENSE]
        for switch in moment.clip.switches:
            is_made = switch.tick <= max(moment.time, 0)
            if is_made and switch.side == OFFENSE and PASSER in switch.slots:
                call = switch.play
        if moment.has_seen(*CARRIED):
            return True
        if moment.has_seen(Happening.PASS_FORWARD):
            return False
        if call and self.knows_call:
            return call.kind != PlayType.PASS and call.unit == Unit.SCRIMMAGE
        return moment.has_seen(Happening.HANDOFF, Happening.LATERAL)

    def _aim(self, moment: Moment, seconds: float, steered: Sequence[Steered]) -> None:
        """Close on a runner, and otherwise wide enough for wherever the ball may go."""
        (x, y, z), call, line = moment.ball, moment.clip.plays[OFFENSE], moment.clip.down.yardline
        way, closest = -1 if moment.holder >= SIDE else 1, PASS_ZOOM
        wanted = [(x + way * LOOK_AHEAD, y)]
        if self._is_carried(moment) and not any(each.is_passing for each in steered):
            closest = 1.0 if abs(x - line) < LOOK_AHEAD and moment.time > 0 else OPEN_FIELD_ZOOM
        elif landing := _landing(moment):
            wanted = [landing, (x, y)]
        elif call and call.unit == Unit.SCRIMMAGE and not moment.has_seen(Happening.PASS_FORWARD):
            wanted = [(line + ROUTE_DEPTH, y)] + [
                (min(moment.x[i], x + DEEPEST_SHOWN), moment.y[i])
                for i in np.flatnonzero(call.lineup.eligible)
            ]
        else:
            wanted = [(x + way * ROUTE_DEPTH, y)]
        wanted = [
            (min(max(px, -BACK_OF_END_ZONE), FIELD_LENGTH + BACK_OF_END_ZONE), py)
            for px, py in wanted
        ]
        ball = self.camera.behind(*self._on_stadium(x, y), max(z - HEADROOM, 0))
        men = [(moment.x[each.player], moment.y[each.player]) for each in steered]
        across, down = self._on_stadium((x + wanted[0][0]) / 2, (y + wanted[0][1]) / 2)
        self.camera.follow(
            (across + self.lead, down - 0.5),
            seconds,
            [self._on_stadium(*point) for point in wanted],
            [ball, *(self._on_stadium(*point) for point in men)],
            min(closest, self.closest),
        )

    def _draw_field(self, surface: Surface, teams: tuple[Team, Team], down: Scoreboard) -> None:
        stadium(self.size, teams, self.attacker, self.grain).draw(surface, self.camera)
        lines = [(down.yardline, SKY)] if down.stage != Stage.KICKOFF else []
        if down.stage == Stage.SCRIMMAGE and down.yardline + down.to_go < FIELD_LENGTH:
            lines.append((down.yardline + down.to_go, GOLD))
        for x, color in lines:
            ends = [self.pixel(x, -HALF_WIDTH), self.pixel(x, HALF_WIDTH)]
            style.stroke(surface, color, ends, 0.16 * self.camera.wide_scale)

    def _draw_plans(self, surface: Surface, moment: Moment, side: int) -> None:
        clip, down, width = moment.clip, moment.clip.down, 0.14 * self.camera.wide_scale
        called, offense = clip.plays[side], clip.plays[OFFENSE]
        if called is None or offense is None or (offense.special and moment.time > 0):
            return

        def place(point: Point) -> Point:
            return self.pixel(
                down.yardline + point[1], min(max(down.across + point[0], -30.5), 30.5)
            )

        def spots(x: Sequence[float], y: Sequence[float], side: int) -> Spots:
            players = range(side * SIDE, (side + 1) * SIDE)
            return tuple((float(y[i] - down.across), float(x[i] - down.yardline)) for i in players)

        first: Any = clip.frames[0]
        starts, wide = spots(first["x"], first["y"], side), spots(first["x"], first["y"], OFFENSE)
        receivers = receivers_of(offense.lineup, wide)
        lines, dropped = list(plan_lines(called, starts, receivers)), list[ChalkLine]()
        for switch in clip.switches:
            if switch.side == side and switch.tick <= max(moment.time, 0):
                dropped += [line for line in lines if line.slot in switch.slots and switch.tick]
                lines = [line for line in lines if line.slot not in switch.slots]
                new = plan_lines(switch.play, starts, receivers)
                lines += [line for line in new if line.slot in switch.slots]
                for slot in (
                    switch.slots if switch.tick > max(moment.time - RINGED_TICKS, 0) else ()
                ):
                    i, age = side * SIDE + slot, moment.time - switch.tick
                    self.ring(surface, moment.x[i], moment.y[i], 1.1 + max(2 - age, 0), PINK)

        # Once they are moving, a man defender's line runs to where his man is now.
        now, men = spots(moment.x, moment.y, side), spots(moment.x, moment.y, OFFENSE)
        for k, line in enumerate(lines):
            if line.kind == "man" and line.points[-1] in wide:
                lines[k] = line._replace(points=(now[line.slot], men[wide.index(line.points[-1])]))
        if moment.time > 0:
            lines = [line for line in lines if line.kind not in ("block", "rush")]
        elif clip.first_tick:
            first = clip.lead_in[0]
            lines += early_lines(called, spots(first["x"], first["y"], side), starts)
        is_away = moment.holder != NOBODY and moment.ball[0] > down.yardline + 2
        is_away |= moment.has_seen(*CAUGHT) or moment.time > clip.last_tick
        if not is_away:  # after that the plans are only clutter
            dropped = [line for line in dropped if line.kind != "block"]
            draw_lines(surface, dropped, place, width, faded=(176, 196, 180))
            draw_lines(surface, lines, place, width)

    def ring(self, surface: Surface, x: float, y: float, radius: float, color: Color) -> None:
        """A circle on the ground."""
        width = 2 * round(radius * self.camera.scale_at(y * self.hand))
        size, middle = (width, round(self.camera.tilt * width)), self.pixel(x, y)
        style.stamp(surface, style.oval(*size, color, 70), middle)
        style.ellipse(surface, color, middle, size, 0.11 * self.camera.wide_scale)

    def _steer(self, surface: Surface, body: Body, steered: Steered) -> Body:
        """Show the stick at once, before the engine's next tick can."""
        stick, color = steered.stick, steered.color
        self.ring(surface, body.x, body.y, 1.15 * self._figure_size, color)
        if not any(stick) or body.fall:
            return body
        way = pygame.Vector2(stick).normalize() * self.hand
        tip = self.pixel(body.x + 1.8 * way.x, body.y + 1.8 * way.y)
        style.arrowhead(surface, color, self.pixel(body.x, body.y), tip, 0.6 * self.camera.scale)
        if body.pose in ("block", "throw", "set"):
            return body
        pose = "jog" if body.pose in ("ready", "stand") else body.pose
        return body._replace(x=body.x + LEAN * way.x, y=body.y + LEAN * way.y, pose=pose)

    def _draw_facing(self, surface: Surface, body: Body, color: Color) -> None:
        """A wedge on the grass, since a small figure's turn is hard to see in a still picture."""
        size = self._figure_size**2
        corners = [
            self.pixel(body.x + size * corner.x, body.y + size * corner.y)
            for corner in (pygame.Vector2(point).rotate_rad(body.facing) for point in WEDGE)
        ]
        pygame.draw.polygon(surface, color, corners)
        pygame.draw.aalines(surface, color, True, corners)

    def _draw_players(self, surface: Surface, moment: Moment, bodies: list[Body]) -> list[Rect]:
        """Returns where each one is on the screen."""
        clip, kits, camera = moment.clip, style.kits(moment.clip.teams), self.camera
        largest = max(round(LARGEST_FIGURE * camera.wide_scale), 2)
        step, size = largest / FIGURE_STEPS, self._figure_size
        scales = [step * round(size * camera.scale_at(b.y * self.hand) / step) for b in bodies]
        feet = [self.pixel(body.x, body.y) for body in bodies]
        for scale, (x, y), body in zip(scales, feet, bodies, strict=True):
            shadow = style.oval(
                round(scale * (1.5 + 0.2 * body.fall)), round(0.62 * scale), NIGHT, 80
            )
            style.stamp(surface, shadow, (x + 0.15 * scale, y))
        for i, body in enumerate(bodies):
            if body.pose not in ("set", "block") and not body.fall:
                self._draw_facing(surface, body, kits[clip.team_of(i)].jersey)
        for i in sorted(range(PLAYERS), key=lambda i: feet[i][1]):
            body, scale, (x, y), kit = bodies[i], scales[i], feet[i], kits[clip.team_of(i)]
            if not -3 * scale < x < self.size[0] + 3 * scale:
                continue
            turns = body.facing / math.tau + (self.hand < 0) / 2
            heading = round(turns * HEADINGS) % HEADINGS
            sprite = figure(kit, body.pose, heading, body.stride, body.fall, largest)
            sprite = resized(sprite, scale / largest)
            surface.blit(sprite.image, (x + sprite.corner[0], y + sprite.corner[1]))
            if body.pose != "set" and not body.fall:
                number = style.lettering(str(clip.shirts[i]), round(0.52 * scale), kit.numbers)
                style.stamp(surface, number, (x + sprite.chest[0], y + sprite.chest[1]))
            if i == moment.holder:
                ball = football(round(0.85 * scale), 30 if math.cos(turns * math.tau) > 0 else 150)
                style.stamp(surface, ball, (x + sprite.hand[0], y + sprite.hand[1]))
        return [
            Rect(x - 0.65 * scale, y - 2.2 * scale, 1.3 * scale, 2.4 * scale)
            for scale, (x, y) in zip(scales, feet, strict=True)
        ]

    def _draw_loose_ball(self, surface: Surface, moment: Moment) -> None:
        (x, y, z), (dx, dy, dz), scale = (
            moment.ball,
            moment.ball_way,
            self.camera.scale * self._figure_size,
        )
        shadow = style.oval(round(0.75 * scale), round(0.36 * scale), NIGHT, 120)
        style.stamp(surface, shadow, self.pixel(x, y))
        here = self.pixel(x, y, z + 0.15)
        way = pygame.Vector2(self.pixel(x + dx, y + dy, z + 0.15 + dz)) - here
        degrees = -way.angle_to((1, 0)) if moment.time > 0 else 0
        if moment.has_seen(*TUMBLING):
            degrees = 50 * min(moment.time, moment.clip.last_tick)
        if z > 1.5 and way:
            tail = here[0] - 0.9 * way.x, here[1] - 0.9 * way.y
            pygame.draw.aaline(surface, WHITE, tail, here)
        length = round(scale * (0.85 + 0.03 * min(z, 16)))
        style.stamp(surface, football(length, round(-degrees / 10) * 10 % 180), here)


def _landing(moment: Moment) -> Point | None:
    """Where a ball in the air will come down to a catcher's hands."""
    (x, y, z), (dx, dy, dz) = moment.ball, moment.ball_way
    if moment.holder != NOBODY or z < 1.8 or not (dx or dy):
        return None
    ticks = landing_ticks(z, dz)
    return x + dx * ticks, y + dy * ticks


def landing_ticks(height: float, climb: float) -> float:
    """Ticks until a ball that rises by `climb` in the next tick is down to the hands."""
    fall = float(GRAVITY * TICK * TICK)
    rate = climb + fall / 2
    return (rate + math.sqrt(max(rate * rate + 2 * fall * (height - 1.4), 0))) / fall
