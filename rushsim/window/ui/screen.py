"""What every screen is, and the bar of commands along its foot."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import pygame
from pygame import Event, Rect, Surface

from rushsim.render import style
from rushsim.render.style import EDGE, GOLD, MUTED, NIGHT, RAISED, WHITE, Color, write_title
from rushsim.window.ui.focus import Focus
from rushsim.window.ui.inputs import Controls
from rushsim.window.ui.keys import ARROWS, Command
from rushsim.window.ui.widgets import Widget

if TYPE_CHECKING:
    from rushsim.window.app import App

C = TypeVar("C", bound=Widget)
BAR = 38  # the height of the bar of commands, in layout units


class UiAction(NamedTuple):
    label: str  # shown in the bar, where it can be clicked; an empty one is not shown
    run: Callable[[], object]


Actions = dict[Command, UiAction]


class Hint(NamedTuple):
    """An entry of the bar."""

    key: str
    label: str
    action: UiAction | None = None
    color: Color = EDGE


def hints_of(actions: Actions, controls: Controls, color: Color = EDGE) -> list[Hint]:
    return [Hint(controls.name_of(key), a.label, a, color) for key, a in actions.items() if a.label]


def run_first(commands: list[Command], actions: Actions) -> bool:
    """Carry out the first command that is on offer, if any is."""
    action = next((actions[command] for command in commands if command in actions), None)
    if action:
        action.run()
    return action is not None


class Screen:
    """One page of the window. Only the top of the app's stack gets events and time."""

    title = ""
    is_dialog = False  # the screen below shows through
    steering = ""  # what the arrows do, for the bar

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = Focus()
        self._chips: list[tuple[Rect, UiAction]] = []

    @property
    def u(self) -> float:
        """Pixels to a layout unit. The window is at least 1280 x 720 units."""
        return self.app.u

    def box(self, x: float, y: float, width: float, height: float) -> Rect:
        """A rectangle in units, on a 1280 x 720 page in the middle of the window."""
        u, (across, down) = self.u, self.app.surface.size
        left, top = across / 2 + (x - 640) * u, down / 2 + (y - 360) * u
        return Rect(round(left), round(top), round(width * u), round(height * u))

    def add(self, control: C) -> C:
        control.attach(self.app.ui, self.u)
        self.focus.controls.append(control)
        return control

    def layout(self) -> None:
        """`add` the controls. It runs whenever the screen comes to the top or changes size."""

    def actions(self) -> dict[Command, UiAction]:
        """What can be done just now."""
        return {Command.BACK: UiAction("Back", self.leave)}

    def handle(self, event: Event) -> bool:
        """First look at a raw event. Returns whether it is used up."""
        return False

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def draw(self, surface: Surface) -> None:
        """Draw what lies under the controls."""
        surface.fill(NIGHT)
        heading = self.box(60, 26, 1160, 48)
        write_title(surface, self.title, 34 * self.u, heading)
        surface.fill(GOLD, self.box(60, 78, 64, 4))

    def leave(self) -> None:
        self.app.pop()

    def may_quit(self) -> bool:
        """Asked when the window is closed. To ask the user first, open a dialog and say no."""
        return True

    def close(self) -> None:
        """It has left the stack for good."""

    def obey(self, commands: list[Command]) -> bool:
        """Carry out the first that means something here."""
        actions, control = self.actions(), self.focus.current
        for command in commands:
            if command in actions:
                actions[command].run()
            elif command in ARROWS and control:
                self.focus.move(*ARROWS[command])
                self.app.sounds.play("tick")
            elif command == Command.CONFIRM and control:
                self.app.sounds.play("select")
                control.press()
            else:
                continue
            return True
        return False

    def click_bar(self, event: Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for chip, action in self._chips:
                if chip.collidepoint(event.pos):
                    self.app.inputs.pointer = None
                    self._chips = []  # they may mean nothing after this
                    action.run()
                    return True
        return False

    def hints(self) -> list[Hint]:
        inputs, actions, hints = self.app.inputs, self.actions(), []
        if steering := self.steering or ("Move" if len(self.focus.controls) > 1 else ""):
            hints.append(Hint(inputs.stick_name, steering))
        if self.focus.current and Command.CONFIRM not in actions:
            key = "Enter" if self.focus.is_typing else inputs.name_of(Command.CONFIRM)
            hints.append(Hint(key, "Select"))
        return hints + hints_of(actions, inputs)

    def draw_bar(self, surface: Surface) -> None:
        u = self.u
        bar = Rect(0, surface.height - round(BAR * u), surface.width, round(BAR * u))
        style.shade(surface, bar, alpha=225)
        sound = self.app.actions()[Command.MUTE]
        mute = Hint(self.app.inputs.name_of(Command.MUTE), sound.label, sound, RAISED)
        x, self._chips = 14 * u, []
        for hint in [*self.hints(), mute]:
            cap = style.lettering(hint.key, round(12 * u), style.ink_on(hint.color))
            ink = MUTED if hint is mute else WHITE
            words = style.lettering(hint.label, round(14 * u), ink, "Regular")
            keycap = Rect(x, bar.y + 8 * u, max(cap.width + 12 * u, 22 * u), 22 * u)
            if hint is mute:
                keycap.right = round(bar.right - words.width - 22 * u)
                if keycap.x < x:
                    break
            pygame.draw.rect(surface, hint.color, keycap, 0, round(4 * u))
            style.stamp(surface, cap, keycap.center)
            end = surface.blit(words, words.get_rect(midleft=(keycap.right + 6 * u, bar.centery)))
            if hint.action:
                self._chips.append((keycap.union(end).inflate(8 * u, 12 * u), hint.action))
            x = end.right + 18 * u
