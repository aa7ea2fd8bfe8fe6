"""A person at the window, who has only keys, a mouse and eyes. The clock is a fake."""

import math

import pygame
from pygame import Event

from rushsim.window.game.calling import CardScreen
from rushsim.window.game.screen import GameScreen

ARROWS = {
    pygame.K_RIGHT: (1, 0),
    pygame.K_LEFT: (-1, 0),
    pygame.K_DOWN: (0, 1),
    pygame.K_UP: (0, -1),
}


class User:
    def __init__(self, app):
        self.app, self.held = app, set()

    @property
    def screen(self):
        return self.app.screen

    def wait(self, seconds=0.0, frame=0.05):
        """Background work takes no time on this clock."""
        for _ in range(round(seconds / frame)):
            self.app.advance(frame)
            self._settle()
        if not seconds:
            self.app.advance(0)
            self._settle()

    def _settle(self):
        while self.app.tasks or (self.app.screens and pygame.event.peek()):
            for task in self.app.tasks:
                task.wait()
            self.app.advance(0)

    def until(self, is_done, seconds=60):
        for _ in range(seconds * 20):
            if is_done():
                return
            self.wait(0.05)
        raise AssertionError(f"Still waiting, on {self.screen}")

    def post(self, kind, **details):
        pygame.event.post(Event(kind, **details))

    def press(self, *keys):
        for key in keys:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=key, mod=0, unicode="")
            self.wait()

    def hold(self, *keys):
        for key in self.held ^ set(keys):
            self.post(pygame.KEYDOWN if key in keys else pygame.KEYUP, key=key, mod=0, unicode="")
        self.held = set(keys)

    def steer(self, dx, dy):
        size = math.hypot(dx, dy) or 1
        self.hold(*(key for key, (x, y) in ARROWS.items() if (x * dx + y * dy) / size > 0.38))

    def pad(self, *buttons):
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, button=button, instance_id=0)
            self.wait()

    def click(self, position):
        self.app.draw()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=tuple(map(round, position)), button=pygame.BUTTON_LEFT)
        self.wait()

    def choose(self, label):
        """Click the control that has this label."""
        controls = self.screen.focus.controls
        self.click(next(c for c in controls if getattr(c, "label", None) == label).rect.center)

    def look(self):
        self.app.draw()
        return pygame.surfarray.array3d(self.app.surface)

    def play_on(self, is_done, skilled=False):
        """Take the first card and snap. Only a skilled user touches anything after that."""
        for _ in range(40_000):
            if is_done():
                return
            screen = self.screen
            if isinstance(screen, CardScreen):
                self.hold()
                self.press(pygame.K_SPACE)
            elif isinstance(screen, GameScreen) and screen.controller and screen.is_snapped:
                if skilled:
                    self._play_well(screen)
            elif isinstance(screen, GameScreen) and not _is_early(screen.meter):
                self.hold()
                self.press(pygame.K_SPACE)
            self.wait(0.05)
        raise AssertionError(f"The game has stalled on {self.screen}")

    def _play_well(self, screen):
        """From what is on the screen: lit badges, and where everybody is."""
        controller, frame, hand = (
            screen.controller,
            screen.clip.frames[int(screen.time)],
            screen.renderer.hand,
        )
        x, y, me = frame["x"], frame["y"], controller.player
        if controller.is_passing:
            lit = [
                k
                for k, slot in enumerate(controller.receivers)
                if slot in controller.open_receivers
            ]
            if lit:
                self.press(pygame.K_1 + lit[0])
            elif screen.time > 26:
                room = [
                    min(math.hypot(x[j] - x[r], y[j] - y[r]) for j in range(8, 16))
                    for r in controller.receivers
                ]
                self.press(pygame.K_1 + room.index(max(room)) if max(room) > 2.5 else pygame.K_x)
        elif controller.is_chasing and frame["holder"] > 0:
            i = frame["holder"]
            gap = math.hypot(x[i] - x[me], y[i] - y[me])
            if gap > 6:
                self.hold()
                self.press(pygame.K_SPACE)
            else:
                aim = x[i] + frame["vx"][i] * gap / 6, y[i] + frame["vy"][i] * gap / 6
                self.steer(hand * (aim[0] - x[me]), hand * (aim[1] - y[me]))
        else:
            self.hold()


def _is_early(meter):
    return meter and (meter.needles[1] < 0.47 if meter.is_aiming else meter.needles[0] < 0.85)
