"""Volume, colors, the camera and the keys. Each change is kept at once."""

from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, Surface

from rushsim.errors import RushsimError
from rushsim.playbook import DEFAULT_TEAMS, load_team
from rushsim.render import style
from rushsim.render.figures import draw_portrait
from rushsim.render.stadium import grass
from rushsim.render.style import EDGE, GOLD, WHITE, write_plain
from rushsim.window.ui.keys import (
    ARROWS,
    FIXED_KEYS,
    Command,
    Layout,
    key_name,
    keymap,
    rebind,
)
from rushsim.window.ui.screen import Hint, Screen
from rushsim.window.ui.widgets import Button, Chooser

if TYPE_CHECKING:
    from rushsim.window.app import App

CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "volume": ("Volume", {share: f"{share}%" for share in range(0, 101, 10)}),
    "color_blind": ("Colors", {False: "Each team's own", True: "Color-blind safe"}),
    "close_camera": ("Camera", {True: "Closes in", False: "Stays wide"}),
    "replays": ("Big plays", {True: "Replay them", False: "No replay"}),
}
LAYOUTS: dict[Layout, str] = {
    "alone": "One player",
    "first": "Player 1 of 2",
    "second": "Player 2 of 2",
}
ROWS = 8


class KeyButton(Button):
    """`detail` is the key."""

    def paint(self, surface: Surface, is_focused: bool) -> None:
        rect, u = self.rect, self.u
        width = style.tag_rect(self.detail, 15 * u, (0, 0), 130 * u).width
        middle = rect.right - 10 * u - width / 2, rect.centery
        style.tag(surface, self.detail, 15 * u, GOLD if self.is_on else EDGE, middle, 130 * u)
        color = GOLD if is_focused else WHITE
        write_plain(surface, self.label, 16 * u, color, midleft=(rect.x + 14 * u, rect.centery))


def _keep(app: "App") -> None:
    app.apply_options()
    try:
        app.options.write()
    except RushsimError as error:
        app.toast(f"This lasts only until you quit. {error}")


class OptionsScreen(Screen):
    title = "Options"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._teams = load_team(DEFAULT_TEAMS[0]), load_team(DEFAULT_TEAMS[1])

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.options, name, value)
        _keep(self.app)

    def layout(self) -> None:
        app = self.app
        for k, (name, (label, values)) in enumerate(CHOICES.items()):
            place, value = self.box(60, 112 + 96 * k, 520, 84), getattr(app.options, name)
            self.add(Chooser.of(place, label, values, value, partial(self._set, name)))
        place = self.box(60, 112 + 96 * len(CHOICES), 520, 84)
        self.add(Button(place, "Keys", lambda: app.push(KeysScreen(app))))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        u, lawn = self.u, self.box(620, 112, 600, 468)
        for k in range(4):
            surface.fill(grass()[k % 2], self.box(620 + 150 * k, 112, 151, 468).clip(lawn))
        for team, kit in enumerate(style.kits(self._teams)):
            feet = lawn.centerx + (team - 0.5) * 280 * u, lawn.bottom - 104 * u
            draw_portrait(
                surface, kit, ("carry", "run")[team], 1 + 6 * team, 28 + 26 * team, feet, 116 * u
            )


class KeysScreen(Screen):
    title = "Keys"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.layout_shown: Layout = "alone"
        self.changing: Command | None = None  # the command that waits for its new key

    def _show(self, layout: Layout, changing: Command | None = None) -> None:
        self.layout_shown, self.changing = layout, changing
        self.app.relayout()

    def _reset(self) -> None:
        self.app.options.keys = {}
        _keep(self.app)
        self.app.relayout()

    def layout(self) -> None:
        layout = self.layout_shown
        self.add(Chooser.of(self.box(60, 108, 380, 48), "Keys for", LAYOUTS, layout, self._show))
        self.add(Button(self.box(60, 606, 1160, 48), "Put all keys back", self._reset))
        keys = keymap(layout, self.app.options.keys)
        commands = dict.fromkeys([*ARROWS, Command.CONFIRM, *Command])
        for k, command in enumerate(each for each in commands if each.value.title and keys[each]):
            is_on = command == self.changing
            self.add(
                KeyButton(
                    self.box(60 + 390 * (k // ROWS), 174 + 52.5 * (k % ROWS), 380, 46),
                    command.value.title,
                    partial(self._show, layout, command),
                    "Press a key" if is_on else key_name(keys[command][0]),
                    is_on,
                )
            )

    def hints(self) -> list[Hint]:
        return [Hint("Esc", "Keep the old key")] if self.changing else super().hints()

    def handle(self, event: Event) -> bool:
        """A key that is being changed takes the next press. Any other press gives up."""
        if not self.changing or event.type not in (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN):
            return False
        if self.app.inputs.is_repeat:
            return True
        if event.type == pygame.KEYDOWN and event.key not in FIXED_KEYS and key_name(event.key):
            rebind(self.app.options.keys, self.layout_shown, self.changing, event.key)
            _keep(self.app)
        self.app.inputs.settle()
        self._show(self.layout_shown)
        return True
