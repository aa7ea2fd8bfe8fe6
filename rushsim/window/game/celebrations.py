"""The banner of a big play, confetti, and the replay that follows."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import Event, Rect, Surface

from rushsim.engine.model.units import TICKS_PER_SECOND
from rushsim.render import Clip, style
from rushsim.render.hud import HEAD, draw_caption, slanted
from rushsim.render.placement import Placer
from rushsim.render.style import GOLD, NIGHT, WHITE, Color, write
from rushsim.reports.play_by_play import Teams
from rushsim.window.game.highlights import BigPlay
from rushsim.window.ui.field import FieldScreen
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import BAR, Actions, UiAction

if TYPE_CHECKING:
    from rushsim.window.app import App

SLIDE_SECONDS = 0.35
REPLAY_TICKS, SLOW_TICKS, LINGER_TICKS = 70, 18, 6  # shown, slowed at its end, and after it
SLOW_PACE = 0.5
_FLAKES = np.random.default_rng(0).random((150, 4)).tolist()


def draw_confetti(surface: Surface, colors: Sequence[Color], seconds: float) -> None:
    """One shower, which has fallen through the picture after some five seconds."""
    u = style.unit_of(surface.size)
    for k, (across, delay, speed, phase) in enumerate(_FLAKES):
        turn = math.tau * phase + seconds * (4 + 4 * speed)
        x = across * surface.width + 22 * u * math.sin(turn / 2)
        y = surface.height * (seconds * (0.4 + 0.3 * speed) - 0.8 * delay)
        flake = Rect(x, y, 9 * u, (2 + 9 * abs(math.sin(turn))) * u)
        surface.fill(colors[k % len(colors)], flake.clip(surface.get_rect()))


def team_confetti(teams: Teams, team: int) -> list[Color]:
    return [style.lightened(style.team_color(teams, team)), WHITE, GOLD]


def draw_banner(
    surface: Surface, play: BigPlay, teams: Teams, seconds: float, bottom: float, placer: Placer
) -> None:
    """In the team's color, across the half of the picture that has fewer players."""
    u, color = style.unit_of(surface.size), style.team_color(teams, play.team)
    if play.title == "TOUCHDOWN":
        under_score = surface.subsurface(0, HEAD * u, surface.width, bottom - HEAD * u)
        draw_confetti(under_score, team_confetti(teams, play.team), seconds)
    word = style.lettering(play.title, round(72 * u), style.ink_on(color), "BoldItalic")
    low = Rect(0, 0, word.width + 200 * u, 130 * u).move_to(
        midbottom=(surface.width / 2, bottom - 54 * u)
    )
    area = placer.place("banner", [low.move_to(top=(HEAD + 14) * u), low])
    slide = max(1 - seconds / SLIDE_SECONDS, 0) ** 3 * surface.width
    band = Rect(area.x - slide, area.y, area.width, 92 * u)
    slanted(surface, NIGHT, band.inflate(12 * u, 10 * u))
    slanted(surface, color, band)
    for stripe in (
        band.left + 16 * u,
        band.left + 44 * u,
        band.right - 50 * u,
        band.right - 78 * u,
    ):
        slanted(surface, style.ink_on(color), Rect(stripe, band.y, 32 * u, band.height))
    style.stamp(surface, word, band.center)
    name = "  ·  ".join(filter(None, (teams[play.team].name, play.hero)))
    line = style.lettering(name, round(21 * u), GOLD, "Bold", band.width)
    strip = line.get_rect(midtop=(area.centerx + slide, band.bottom + 6 * u)).inflate(50 * u, 6 * u)
    slanted(surface, NIGHT, strip)
    style.stamp(surface, line, strip.center)


class InstantReplay(FieldScreen):
    """The end of a play once more, slowing as it is decided. It closes by itself."""

    def __init__(self, app: "App", clip: Clip, attacker: int) -> None:
        super().__init__(app, attacker)
        self.clip = self._clip = clip
        self.time = max(clip.last_tick - REPLAY_TICKS, 0)

    def actions(self) -> Actions:
        skip = UiAction("", self.leave)
        return {Command.CONFIRM: skip._replace(label="Skip"), Command.BACK: skip}

    def handle(self, event: Event) -> bool:
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        return is_click and self.obey([Command.CONFIRM])

    def update(self, seconds: float) -> None:
        left = self._clip.last_tick - self.time
        seconds *= SLOW_PACE if left < SLOW_TICKS else 1
        self.run_to(self.time + seconds * TICKS_PER_SECOND, seconds, aloud=left > 1)
        if left < -LINGER_TICKS:
            self.leave()

    def draw(self, surface: Surface) -> None:
        u = self.u
        self.draw_play(surface, self._clip)
        band = surface.fill(NIGHT, (0, 0, surface.width, 50 * u))
        surface.fill(GOLD, (0, band.bottom, surface.width, 3 * u))
        write(surface, "INSTANT REPLAY", 26 * u, GOLD, "BoldItalic", center=band.center)
        draw_caption(surface, self._clip.text, surface.height - BAR * u)
