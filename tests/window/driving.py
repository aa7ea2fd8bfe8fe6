"""A person at the window, who has only keys, a mouse and eyes. The clock is a fake.

Nothing is drawn unless he looks or clicks, so a script can play many games:

    user = at_the_menu()
    game = user.practise("pro/sweep-right", "23/cover-3", seed=1)  # or user.start(seed=1)
    user.press(pygame.K_SPACE)
    while not game.is_whistled:
        sight = user.see()
        user.steer(1, -sight.places[sight.own][1])
        user.wait(0.05)
    print(game.session.rows[-1]["yards_gained"])
"""

import math
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Event

from rushsim.playbook import load_playbook
from rushsim.render.motion import Moment
from rushsim.render.scene import _landing
from rushsim.window.app import App
from rushsim.window.game.calling import CardScreen, HiddenCardScreen
from rushsim.window.game.celebrations import InstantReplay
from rushsim.window.game.kick_meter import PERFECT
from rushsim.window.game.practice import PracticeScreen
from rushsim.window.game.screen import GameScreen
from rushsim.window.game.settings import Settings
from rushsim.window.game.summary import SummaryScreen
from rushsim.window.menus.launch import start_game
from rushsim.window.menus.menu import MenuScreen
from rushsim.window.ui.keys import Command
from tests.window.player import Player

ARROWS = {
    pygame.K_RIGHT: (1, 0),
    pygame.K_LEFT: (-1, 0),
    pygame.K_DOWN: (0, 1),
    pygame.K_UP: (0, -1),
}


class Sight(NamedTuple):
    """What the screen shows of a play. Points are in yards, right and down like the arrows."""

    places: np.ndarray  # [16, 2], the offense first
    ball: tuple[float, float, float]
    landing: tuple[float, float] | None  # the ring under a ball in the air
    poses: np.ndarray  # [16]
    holder: int
    own: int  # the ringed player
    keys: dict[int, int]  # by receiver, the key that is over him
    lit: set[int]  # the receivers whose keys are lit
    offers: set[str]  # the entries of the bar


def at_the_menu(size=(640, 360)):
    """It needs SDL_VIDEODRIVER=dummy, and RUSHSIM_DATA_DIR for the games that it saves."""
    app = App(size=size)
    pygame.event.clear()
    app.push(MenuScreen(app))
    user = User(app)
    user.wait()
    return user


class User:
    def __init__(self, app):
        self.app, self.held, self.player = app, set(), Player(self)

    @property
    def screen(self):
        return self.app.screen

    @property
    def is_at_the_end(self):
        return isinstance(self.screen, SummaryScreen) and self.screen.is_final

    def start(self, **settings):
        """Start a game from the menu, and return its screen."""
        start_game(self.app, Settings(**settings))
        self.wait()
        return self.app.screens[1]

    def practise(self, offense, defense="2222/cover-2", side=0, seed=0, playbook=None, **choices):
        """Line up for try 0 of `seed + 1`. After each whistle the next repetition lines up."""
        practice = PracticeScreen(self.app, load_playbook(playbook), offense, defense)
        vars(practice).update(role=side, seed=seed, **choices)
        self.app.push(practice)
        self.press(pygame.K_SPACE)
        self.wait(0.05)
        return self.screen

    def see(self):
        game = self.screen
        controller, moment = game.controller, Moment(game.clip, game.time)
        targets = controller.targets if controller.shows_receivers else {}
        (x, y, z), ring = moment.ball, _landing(moment)
        return Sight(
            game.hand * np.transpose([moment.x, moment.y]),
            (game.hand * x, game.hand * y, z),
            ring and (game.hand * ring[0], game.hand * ring[1]),
            game.clip.frames["pose"][max(moment.tick, 0)],
            moment.holder,
            controller.player,
            {slot: controller.controls.keys[command][0] for command, slot in targets.items()},
            controller.open_receivers & {*targets.values()} if controller.is_passing else set(),
            {hint.label for hint in game.hints()},
        )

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

    def tap(self, *keys):
        """The window finds them in its next frame."""
        for key in keys:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=key, mod=0, unicode="")

    def press(self, *keys):
        for key in keys:
            self.tap(key)
            self.wait()

    def hold(self, *keys):
        for key in self.held ^ set(keys):
            self.post(pygame.KEYDOWN if key in keys else pygame.KEYUP, key=key, mod=0, unicode="")
        self.held = set(keys)

    def steer(self, dx, dy):
        size = math.hypot(dx, dy) or 1
        self.hold(*(key for key, (x, y) in ARROWS.items() if (x * dx + y * dy) / size > 0.38))

    def pad(self, *buttons, pad=0):
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, button=button, instance_id=pad)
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
        """Take the first card and snap. After that, only a skilled user touches a key."""
        for _ in range(40_000):
            if is_done():
                return
            screen = self.screen
            if isinstance(screen, HiddenCardScreen):
                self.press(screen.controls.keys[Command.UP][0])
            elif isinstance(screen, CardScreen | InstantReplay | SummaryScreen):
                assert not self.is_at_the_end
                self.hold()
                self.press(pygame.K_SPACE)
            elif isinstance(screen, GameScreen) and screen.controller and screen.is_snapped:
                if skilled and not screen.is_whistled:
                    self.player.react(self.see())
            elif isinstance(screen, GameScreen) and not _is_early(screen.meter):
                self.hold()
                self.player = Player(self)
                self.press(
                    pygame.K_RETURN if screen.is_shared and screen.hand < 0 else pygame.K_SPACE
                )
            self.wait(0.05)
        raise AssertionError(f"The game has stalled on {self.screen}")


def _is_early(meter):
    return meter and (meter.needles[meter.is_aiming] < PERFECT[meter.is_aiming][0])
