"""A frame of a play: the field, its lines, the players and the ball."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from rushsim.coach.measures import FIELD_LENGTH, HALF_WIDTH
from rushsim.engine.model.codes import Happening, Stage
from rushsim.engine.model.units import DEFENSE, GRAVITY, HOME, NOBODY, OFFENSE, PLAYERS, SIDE, TICK
from rushsim.playbook import Team
from rushsim.render import style
from rushsim.render.camera import TILT, Camera
from rushsim.render.chalk import ChalkLine, Spots, draw_lines, early_lines, plan_lines, receivers_of
from rushsim.render.clip import Clip, Scoreboard
from rushsim.render.figures import HEADINGS, figure, football
from rushsim.render.hud import draw_notes, draw_scoreboard
from rushsim.render.motion import Body, Moment
from rushsim.render.stadium import draw_posts, stadium
from rushsim.render.style import GOLD, NIGHT, PINK, SKY, WHITE, Color, Point

BOTH = (OFFENSE, DEFENSE)
WEDGE = ((1.9, 0.0), (0.75, 0.3), (0.9, 0.0), (0.75, -0.3))  # yards ahead of him and aside
LEAN = 0.35  # yards that a steered player leans, at once, the way that he is told to go
LOOK_AHEAD = 9.0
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


class Renderer:
    """Draws clips at one size. `attacker` is the team that attacks to the right all game."""

    def __init__(self, size: tuple[int, int], attacker: int = HOME, grain: bool = True) -> None:
        self.size, self.attacker, self.grain = size, attacker, grain
        self.camera = Camera(size)
        self.hand = 1  # -1 while the offense attacks to the left
        self.lead = 0.0  # yards to the right of the play at which the camera points
        self._shown: tuple[Scoreboard | None, float] = None, 0.0

    def sized(self, size: tuple[int, int]) -> "Renderer":
        return self if size == self.size else Renderer(size, self.attacker, self.grain)

    def pixel(self, x: float, y: float, z: float = 0.0) -> Point:
        """Where a point in the engine's coordinates is in the last frame drawn."""
        return self.camera.project(50 + (x - 50) * self.hand, y * self.hand, z)

    def ground_at(self, pixel: Point) -> Point:
        x, y = self.camera.ground_at(pixel)
        return 50 + (x - 50) * self.hand, y * self.hand

    def draw(
        self,
        surface: Surface,
        clip: Clip,
        time: float,
        seconds: float = 0.1,
        plans: Collection[int] = (),
        steered: Steered | None = None,
    ) -> Moment:
        """Draw the clip at a time in ticks, `seconds` after the last frame, which moves the camera.

        The plans of the sides in `plans` are chalked on the field.
        """
        moment = Moment(clip, time)
        self.hand = 1 if clip.down.offense == self.attacker else -1
        is_cut = clip.down != self._shown[0] or time < self._shown[1]
        self._aim(moment, math.inf if is_cut else seconds)
        self._shown = clip.down, time
        self._draw_field(surface, clip.teams, clip.down)
        for side in plans:
            self._draw_plans(surface, moment, side)
        bodies = moment.bodies()
        if steered:
            bodies[steered.player] = self._steer(surface, bodies[steered.player], steered.stick)
        self._draw_landing(surface, moment)
        self._draw_players(surface, moment, bodies)
        draw_posts(surface, self.camera)
        if moment.holder == NOBODY:
            self._draw_loose_ball(surface, moment)
        elif 0 < time < clip.last_tick + (not clip.text):  # or he would be lost in a crowd
            at = moment.x[moment.holder], moment.y[moment.holder]
            for color, size in ((NIGHT, 0.7), (WHITE, 0.48)):
                style.arrowhead(
                    surface,
                    color,
                    self.pixel(*at, 4),
                    self.pixel(*at, 3.1),
                    size * self.camera.scale,
                )
        return moment

    def draw_empty(self, surface: Surface, teams: tuple[Team, Team], down: Scoreboard) -> None:
        """The field before anyone has lined up."""
        self.hand = 1 if down.offense == self.attacker else -1
        self.camera.follow(50 + (down.yardline - 50) * self.hand, 0, math.inf)
        self._draw_field(surface, teams, down)

    def broadcast(
        self, surface: Surface, clip: Clip, time: float, seconds: float = 0.1, insight: bool = False
    ) -> None:
        """The frame with its scoreboard and, with `insight`, all that both coaches are thinking."""
        self.draw(surface, clip, time, seconds, BOTH if insight else ())
        draw_scoreboard(surface, clip.teams, clip.down, time, self.attacker)
        if insight:
            draw_notes(surface, clip, time, BOTH, self.attacker)

    def rgb_array(self, clip: Clip, time: float | None = None) -> NDArray[np.uint8]:
        """A broadcast frame, by default the last, as a new array of shape (height, width, 3)."""
        surface = Surface(self.size)
        self.broadcast(surface, clip, clip.last_tick if time is None else time)
        pixels = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8)
        return pixels.reshape(self.size[1], self.size[0], 3).copy()

    def _aim(self, moment: Moment, seconds: float) -> None:
        x, y, z = moment.ball
        line = moment.clip.down.yardline
        if moment.holder >= SIDE:
            x -= 0.6 * LOOK_AHEAD
        elif x < line + 2:
            x, y = (
                max(x + 0.6 * LOOK_AHEAD, min(line + 0.75 * LOOK_AHEAD, x + 2 * LOOK_AHEAD)),
                0.6 * y,
            )
        else:
            x += 0.6 * LOOK_AHEAD + 2 * moment.ball_way[0] * (moment.holder == NOBODY)
        self.camera.follow(50 + (x - 50) * self.hand + self.lead, y * self.hand - 0.4 * z, seconds)

    def _draw_field(self, surface: Surface, teams: tuple[Team, Team], down: Scoreboard) -> None:
        owners = teams[self.attacker], teams[1 - self.attacker]
        stadium(self.size, owners, self.grain).draw(surface, self.camera)
        lines = [(down.yardline, SKY)] if down.stage != Stage.KICKOFF else []
        if down.stage == Stage.SCRIMMAGE and down.yardline + down.to_go < FIELD_LENGTH:
            lines.append((down.yardline + down.to_go, GOLD))
        for x, color in lines:
            ends = [self.pixel(x, -HALF_WIDTH), self.pixel(x, HALF_WIDTH)]
            style.stroke(surface, color, ends, 0.16 * self.camera.scale)

    def _draw_plans(self, surface: Surface, moment: Moment, side: int) -> None:
        clip, down, width = moment.clip, moment.clip.down, 0.13 * self.camera.scale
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
        is_away |= moment.has_seen(Happening.PASS_OUTCOME_CAUGHT) or moment.time > clip.last_tick
        if not is_away:  # after that the plans are only clutter
            dropped = [line for line in dropped if line.kind != "block"]
            draw_lines(surface, dropped, place, width, faded=(176, 196, 180))
            draw_lines(surface, lines, place, width)

    def ring(self, surface: Surface, x: float, y: float, radius: float, color: Color) -> None:
        """A circle on the ground."""
        width = 2 * round(radius * self.camera.scale_at(y * self.hand))
        image = style.oval(
            width, round(TILT * width), color, 70, max(round(0.11 * self.camera.scale), 1)
        )
        style.stamp(surface, image, self.pixel(x, y))

    def _steer(self, surface: Surface, body: Body, stick: Point) -> Body:
        """Show the stick at once: the engine's first steps are too small to see."""
        self.ring(surface, body.x, body.y, 1.15, GOLD)
        if not any(stick) or body.fall:
            return body
        way = pygame.Vector2(stick).normalize() * self.hand
        tip = self.pixel(body.x + 2.1 * way.x, body.y + 2.1 * way.y)
        style.arrowhead(surface, GOLD, self.pixel(body.x, body.y), tip, 0.7 * self.camera.scale)
        if body.pose in ("block", "throw", "set"):
            return body
        pose = "jog" if body.pose in ("ready", "stand") else body.pose
        return body._replace(x=body.x + LEAN * way.x, y=body.y + LEAN * way.y, pose=pose)

    def _draw_landing(self, surface: Surface, moment: Moment) -> None:
        """Mark where a ball in the air will come down to a catcher's hands."""
        (x, y, z), (dx, dy, dz) = moment.ball, moment.ball_way
        if moment.holder == NOBODY and z > 2.3 and (dx or dy):
            ticks = landing_ticks(z, dz)
            self.ring(surface, x + dx * ticks, y + dy * ticks, 0.9, WHITE)

    def _draw_facing(self, surface: Surface, body: Body, color: Color) -> None:
        """A wedge on the grass, since a small figure's turn is hard to see in a still picture."""
        corners = [
            self.pixel(body.x + corner.x, body.y + corner.y)
            for corner in (pygame.Vector2(point).rotate_rad(body.facing) for point in WEDGE)
        ]
        pygame.draw.polygon(surface, color, corners)
        pygame.draw.aalines(surface, color, True, corners)

    def _draw_players(self, surface: Surface, moment: Moment, bodies: list[Body]) -> None:
        clip, kits, step = moment.clip, style.kits(moment.clip.teams), self.camera.scale / 14
        scales = [round(round(self.camera.scale_at(b.y * self.hand) / step) * step) for b in bodies]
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
            sprite = figure(kit, body.pose, heading, body.stride, body.fall, max(scale, 2))
            surface.blit(sprite.image, (x + sprite.corner[0], y + sprite.corner[1]))
            if body.pose != "set" and not body.fall:
                number = style.lettering(str(clip.shirts[i]), round(0.52 * scale), kit.numbers)
                style.stamp(surface, number, (x + sprite.chest[0], y + sprite.chest[1]))
            if i == moment.holder:
                ball = football(round(0.85 * scale), 30 if math.cos(turns * math.tau) > 0 else 150)
                style.stamp(surface, ball, (x + sprite.hand[0], y + sprite.hand[1]))

    def _draw_loose_ball(self, surface: Surface, moment: Moment) -> None:
        (x, y, z), (dx, dy, dz), scale = moment.ball, moment.ball_way, self.camera.scale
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


def landing_ticks(height: float, climb: float) -> float:
    """Ticks until a ball that rises by `climb` in the next tick is down to the hands."""
    fall = float(GRAVITY * TICK * TICK)
    rate = climb + fall / 2
    return (rate + math.sqrt(max(rate * rate + 2 * fall * (height - 1.4), 0))) / fall
