"""Plays shown one after another, with pause, single steps, speeds and a scrub bar."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.engine.model.units import HOME, TICKS_PER_SECOND
from rushsim.render import Clip, style
from rushsim.render.scene import BOTH
from rushsim.render.style import EDGE, GOLD, MUTED, NIGHT, PINK, WHITE, write
from rushsim.window.ui.field import FieldScreen
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import BAR, UiAction
from rushsim.window.ui.tasks import Task

if TYPE_CHECKING:
    from rushsim.window.app import App

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
BEFORE, AFTER = 10, 22  # ticks shown before anybody moves and after the whistle
STRIP = 30  # the scrub bar's height, in layout units


class Viewer(FieldScreen):
    """`clips` may be slow to index, which is done as a task. The last one repeats."""

    def __init__(
        self, app: "App", clips: Sequence[Clip], attacker: int = HOME, index: int = 0
    ) -> None:
        super().__init__(app, attacker)
        self.clips, self.index, self.insight = clips, index, app.insight
        self.speed, self.is_paused = 1.0, False
        self._is_busy, self._is_scrubbing = False, False
        self._task: Task[Clip | None] | None = None

    def go_to(self, index: int) -> None:
        if not self._is_busy:
            self.index = max(min(index, len(self.clips) - 1), 0)
            self._fetch(lambda: self.clips[self.index])

    def _fetch(self, load: Callable[[], Clip | None]) -> None:
        self._is_busy = True
        self._task = self.app.start(lambda _: load(), self._show, self._fail)

    def _show(self, clip: Clip | None) -> None:
        self._is_busy = False
        if clip:
            self.clip, self.time = clip, clip.first_tick - BEFORE

    def _fail(self, error: Exception) -> None:
        self.app.remove(self)
        self.app.complain(error)

    def close(self) -> None:
        self._is_busy = False
        if self._task:
            self._task.cancel()

    def _toggle(self) -> None:
        self.is_paused = not self.is_paused

    def _step(self, ticks: int) -> None:
        self.is_paused, self.time = True, self._within(round(self._within(self.time)) + ticks)

    def _within(self, time: float) -> float:
        return max(min(time, self.clip.last_tick), self.clip.first_tick) if self.clip else 0

    def _shift(self, gears: int) -> None:
        self.speed = SPEEDS[max(min(SPEEDS.index(self.speed) + gears, len(SPEEDS) - 1), 0)]

    def actions(self) -> dict[Command, UiAction]:
        self.steering = "Step, speed"
        actions = {
            Command.CONFIRM: UiAction("Play" if self.is_paused else "Pause", self._toggle),
            Command.LEFT: UiAction("", partial(self._step, -1)),
            Command.RIGHT: UiAction("", partial(self._step, 1)),
            Command.UP: UiAction("", partial(self._shift, 1)),
            Command.DOWN: UiAction("", partial(self._shift, -1)),
        }
        return actions | self.skips() | {Command.INSIGHT: self.insight_action()} | super().actions()

    def skips(self) -> dict[Command, UiAction]:
        if len(self.clips) == 1:
            return {}
        return {
            Command.PREVIOUS: UiAction("Previous play", lambda: self.go_to(self.index - 1)),
            Command.NEXT: UiAction("Next play", lambda: self.go_to(self.index + 1)),
        }

    @property
    def _track(self) -> Rect:
        u, (width, height) = self.u, self.app.surface.size
        return Rect(150 * u, height - (BAR + STRIP / 2 + 2) * u, width - 270 * u, 5 * u)

    def handle(self, event: Event) -> bool:
        track = self._track
        if event.type == pygame.MOUSEWHEEL:
            self._shift(event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._is_scrubbing = track.inflate(20 * self.u, STRIP * self.u).collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._is_scrubbing = False
        if self._is_scrubbing and self.clip and hasattr(event, "pos"):
            share = max(min((event.pos[0] - track.x) / track.width, 1), 0)
            first, last = self.clip.first_tick, self.clip.last_tick
            self.time, self.is_paused = first + share * (last - first), True
        return False

    def update(self, seconds: float) -> None:
        if self._is_busy:
            return
        if not self.clip:
            self.go_to(self.index)
        elif self.time > self.clip.last_tick + AFTER:
            self.go_to(self.index + 1)
        else:
            ticks = 0 if self.is_paused else seconds * self.speed * TICKS_PER_SECOND
            self.run_to(self.time + ticks, seconds * max(self.speed, 1), aloud=self.speed <= 2)

    def draw(self, surface: Surface) -> None:
        if not (clip := self.clip):
            surface.fill(NIGHT)
            write(surface, "Loading…", 20 * self.u, MUTED, center=surface.get_rect().center)
            return
        sides = BOTH if self.insight else ()
        self.draw_play(surface, clip, sides)
        self.draw_hud(surface, clip, sides, foot=BAR + STRIP)
        u, track = self.u, self._track
        top = surface.height - round(BAR * u) - round(STRIP * u)
        style.shade(surface, Rect(0, top, surface.width, round(STRIP * u)), alpha=190)
        time = self._within(self.time)
        per_tick = track.width / max(clip.last_tick - clip.first_tick, 1)
        snap = track.x - clip.first_tick * per_tick
        surface.fill(EDGE, track)
        surface.fill(GOLD, (*track.topleft, (time - clip.first_tick) * per_tick, track.height))
        for ticks, color in (
            ([e.tick for e in clip.events], WHITE),
            ([s.tick for s in clip.switches], PINK),
        ):
            for tick in ticks:
                surface.fill(color, (snap + tick * per_tick - u, track.y - 4 * u, 2.5 * u, 13 * u))
        pygame.draw.aacircle(surface, GOLD, (snap + time * per_tick, track.centery), 8 * u)
        write(
            surface, self.place_text(), 14 * u, MUTED, room=124 * u, midleft=(14 * u, track.centery)
        )
        write(
            surface,
            f"{time / TICKS_PER_SECOND:.1f} s",
            14 * u,
            MUTED,
            midleft=(track.right + 16 * u, track.centery),
        )
        write(
            surface,
            f"{self.speed:g}x",
            14 * u,
            GOLD,
            midright=(surface.width - 14 * u, track.centery),
        )

    def place_text(self) -> str:
        return (
            f"Play {self.index + 1:,} of {len(self.clips):,}" if len(self.clips) > 1 else "Replay"
        )
