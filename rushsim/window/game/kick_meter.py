"""Two presses make a kick: one stops the power, and one the aim."""

import math

from pygame import Rect, Surface, Vector2

from rushsim.engine.model.codes import PlayType
from rushsim.render import Renderer, style
from rushsim.render.style import GOLD, MINT, MUTED, RAISED, WHITE, Point, write

SWEEP_SECONDS = 0.9  # from one end to the other
WEAKEST = 0.6
WIDEST = {PlayType.FIELD_GOAL: 0.13, PlayType.PUNT: 0.35, PlayType.KICKOFF: 0.35}  # radians


class KickMeter:
    def __init__(self, kind: PlayType) -> None:
        self.kind = kind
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
        return WEAKEST + (1 - WEAKEST) * math.sin(self.needles[0] * math.pi / 2)

    @property
    def aim(self) -> float:
        return WIDEST[self.kind] * (2 * self.needles[1] - 1)

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def stop(self) -> None:
        self._stopped.append(self.needles[len(self._stopped)])
        self._seconds = 0.0

    def draw_arrow(self, surface: Surface, renderer: Renderer, ball: Point, u: float) -> None:
        """On the field. A place kicker's own aim is the middle of the posts."""
        x, y = ball
        angle = self.aim + (math.atan2(-y, 110 - x) if self.kind == PlayType.FIELD_GOAL else 0)
        way = Vector2(20 * self.power, 0).rotate_rad(angle)
        tail, tip = renderer.pixel(x, y), renderer.pixel(x + way.x, y + way.y)
        style.stroke(surface, GOLD, [tail, tip], 4 * u)
        style.arrowhead(surface, GOLD, tail, tip, 18 * u)

    def draw(self, surface: Surface, panel: Rect, u: float) -> None:
        style.shade(surface, panel, radius=8 * u)
        for k, (name, best) in enumerate((("POWER", 0.92), ("AIM", 0.5))):
            bar = Rect(panel.x + 90 * u, panel.y + (18 + 34 * k) * u, panel.width - 112 * u, 16 * u)
            color = GOLD if k == len(self._stopped) else MUTED
            write(surface, name, 14 * u, color, midleft=(panel.x + 18 * u, bar.centery))
            surface.fill(RAISED, bar)
            surface.fill(
                MINT, (bar.x + (best - 0.08) * bar.width, bar.y, 0.16 * bar.width, bar.height)
            )
            if k <= len(self._stopped):
                surface.fill(
                    WHITE,
                    (bar.x + self.needles[k] * bar.width - 2 * u, bar.y - 5 * u, 5 * u, 26 * u),
                )
