"""Two presses make a kick: one stops the power, and one the aim."""

import math

import numpy as np
from pygame import Rect, Surface, Vector2

from rushsim.engine.model.codes import PlayType, Stage
from rushsim.engine.model.units import END_ZONE, GOAL_LINE, OFFENSE, PASSER
from rushsim.playbook import Play, Rules
from rushsim.render import Renderer, style
from rushsim.render.clip import Scoreboard
from rushsim.render.style import GOLD, MINT, MUTED, RAISED, WHITE, Point, write

POSTS = float(GOAL_LINE + END_ZONE)
SWEEP_SECONDS = 0.9  # from one end to the other
WEAKEST = 0.6
PERFECT = (0.86, 1.0), (0.43, 0.57)  # the parts of the two bars that give full power and a true aim
WIDEST = {PlayType.FIELD_GOAL: 0.13, PlayType.PUNT: 0.35, PlayType.KICKOFF: 0.35}  # radians


def kick_length(play: Play, down: Scoreboard, rules: Rules) -> str:
    """Such as `47 yards`, for a place kick from there. Other plays have none."""
    if play.kind != PlayType.FIELD_GOAL or play.side != OFFENSE:
        return ""
    line = rules.extra_point_line if down.stage == Stage.TRY else down.yardline
    return f"{round(POSTS - line - play.lineup.spots[PASSER][1])} yards"


class KickMeter:
    def __init__(self, kind: PlayType, length: str = "") -> None:
        self.kind, self.length = kind, length
        self._stopped: list[float] = []
        self._seconds = 0.0

    @property
    def is_aiming(self) -> bool:
        return bool(self._stopped)

    @property
    def is_set(self) -> bool:
        return len(self._stopped) == 2

    @property
    def needles(self) -> list[float]:
        """Of power and of aim, from 0 to 1."""
        moving = 1 - abs(self._seconds / SWEEP_SECONDS % 2 - 1)
        return [*self._stopped, moving, 0.5][:2]

    @property
    def power(self) -> float:
        return float(np.interp(self.needles[0], (0, PERFECT[0][0]), (WEAKEST, 1)))

    @property
    def aim(self) -> float:
        return WIDEST[self.kind] * float(
            np.interp(self.needles[1], (0, *PERFECT[1], 1), (-1, 0, 0, 1))
        )

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def stop(self) -> None:
        self._stopped.append(self.needles[len(self._stopped)])
        self._seconds = 0.0

    def draw_arrow(self, surface: Surface, renderer: Renderer, ball: Point, u: float) -> None:
        """On the field. A place kicker's own aim is the middle of the posts."""
        x, y = ball
        angle = self.aim + (math.atan2(-y, POSTS - x) if self.kind == PlayType.FIELD_GOAL else 0)
        way = Vector2(20 * self.power, 0).rotate_rad(angle)
        tail, tip = renderer.pixel(x, y), renderer.pixel(x + way.x, y + way.y)
        style.stroke(surface, GOLD, [tail, tip], 4 * u)
        style.arrowhead(surface, GOLD, tail, tip, 18 * u)

    def draw(self, surface: Surface, panel: Rect, u: float) -> None:
        style.shade(surface, panel, radius=8 * u)
        title = self.kind.name.replace("_", " ") + f"  ·  {self.length.upper()}" * bool(self.length)
        write(surface, title, 17 * u, center=(panel.centerx, panel.y + 19 * u))
        for k, (name, (low, high)) in enumerate(zip(("POWER", "AIM"), PERFECT, strict=True)):
            bar = Rect(panel.x + 90 * u, panel.y + (42 + 32 * k) * u, panel.width - 112 * u, 16 * u)
            color = GOLD if k == len(self._stopped) else MUTED
            write(surface, name, 14 * u, color, midleft=(panel.x + 18 * u, bar.centery))
            surface.fill(RAISED, bar)
            surface.fill(
                MINT, (bar.x + low * bar.width, bar.y, (high - low) * bar.width, bar.height)
            )
            if k <= len(self._stopped):
                surface.fill(
                    WHITE,
                    (bar.x + self.needles[k] * bar.width - 2 * u, bar.y - 5 * u, 5 * u, 26 * u),
                )
