"""The focus, which lets keys and gamepads move among a screen's widgets."""

import pygame
import pygame_gui
from pygame import Event, Surface

from rushsim.render.style import GOLD, PANEL, RAISED, Point
from rushsim.window.ui.widgets import Listing, TextBox, Widget


class Focus:
    """A screen's controls, and the one that keys act on.

    Arrows go to the nearest that way, and left and right keep to the row while it lasts.
    """

    def __init__(self) -> None:
        self.controls: list[Widget] = []
        self.index = 0
        self._pressed_at: Point = (0, 0)

    @property
    def current(self) -> Widget | None:
        return self.controls[min(self.index, len(self.controls) - 1)] if self.controls else None

    @property
    def is_typing(self) -> bool:
        return isinstance(self.current, TextBox)

    def give(self, control: Widget) -> None:
        self.index = self.controls.index(control)
        for each in self.controls:
            if isinstance(each, TextBox):
                each.set_typing(each is control)

    def move(self, dx: int, dy: int) -> None:
        if not (current := self.current) or current.nudge(dx, dy):
            return
        here = current.rect

        def cost(control: Widget) -> tuple[bool, float, float]:
            there = control.rect
            aside = (
                max(there.left - here.right, here.left - there.right)
                if dy
                else max(there.top - here.bottom, here.top - there.bottom)
            )
            offset = pygame.Vector2(there.center) - here.center
            leaves_row = dx != 0 and aside >= 0
            return leaves_row, offset * (dx, dy) + 4 * max(aside, 0), offset.length()

        edge = (
            here.centerx * dx
            + here.centery * dy
            + (abs(dx) * here.width + abs(dy) * here.height) / 2
        )
        ahead = [c for c in self.controls if c.rect.centerx * dx + c.rect.centery * dy > edge]
        if ahead:
            self.give(min(ahead, key=cost))

    def handle(self, event: Event) -> bool:
        """Follow the mouse. Returns whether the event was a control's."""
        if event.type == pygame_gui.UI_BUTTON_PRESSED:
            for control in self.controls:
                if control.element is event.ui_element:
                    control.click(self._pressed_at)
                    return True
        elif event.type == pygame.MOUSEWHEEL and isinstance(self.current, Listing):
            self.current.select(self.current.index - 2 * event.y)
            return True
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            is_press = event.type == pygame.MOUSEBUTTONDOWN
            self._pressed_at = event.pos if is_press else self._pressed_at
            under = next((c for c in self.controls if c.rect.collidepoint(event.pos)), None)
            if under and (is_press or not (self.is_typing or isinstance(under, TextBox))):
                self.give(under)
            return under is not None and is_press
        return False

    def paint_idle(self, surface: Surface) -> None:
        """With their boxes, for controls that pygame_gui does not have just now."""
        for control in self.controls:
            surface.fill(PANEL if isinstance(control, Listing) else RAISED, control.rect)
            control.paint(surface, False)

    def paint(self, surface: Surface) -> None:
        for control in self.controls:
            control.paint(surface, control is self.current)
        if current := self.current:
            pygame.draw.rect(surface, GOLD, current.rect, max(round(2 * current.u), 2))
