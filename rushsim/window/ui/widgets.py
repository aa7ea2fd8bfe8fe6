"""Buttons, choosers, lists and text boxes.

pygame_gui gives each widget its box and its mouse handling. Their words are painted here, since
pygame_gui would take a team's or a play's name for markup or a key to translate.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

import pygame_gui
from pygame import Rect, Surface
from pygame_gui.elements import UIButton, UITextEntryLine

from rushsim.render import style
from rushsim.render.style import EDGE, GOLD, MUTED, RAISED, WHITE, Point, write, write_plain

T = TypeVar("T")


class Widget:
    """A box that can take the focus. Subclasses paint it and say what a press does."""

    look: str | None = None  # its id in the theme

    def __init__(self, rect: Rect) -> None:
        self.rect = Rect(rect)
        self.u = 1.0
        self.element: UIButton | UITextEntryLine

    def attach(self, ui: pygame_gui.UIManager, u: float) -> None:
        self.u, self.element = u, UIButton(self.rect, "", ui, object_id=self.look)

    def paint(self, surface: Surface, is_focused: bool) -> None:
        """Draw its content."""

    def press(self) -> None:
        """The confirm key."""

    def click(self, position: Point) -> None:
        self.press()

    def nudge(self, dx: int, dy: int) -> bool:
        """An arrow key or the wheel. Returns False to let the focus move on."""
        return False


class Button(Widget):
    def __init__(
        self,
        rect: Rect,
        label: str,
        action: Callable[[], object],
        detail: str = "",
        is_on: bool = False,
    ) -> None:
        super().__init__(rect)
        self.label, self.action, self.detail, self.is_on = label, action, detail, is_on

    def paint(self, surface: Surface, is_focused: bool) -> None:
        rect, u = self.rect, self.u
        color, room = GOLD if is_focused or self.is_on else WHITE, rect.width - 12 * u
        if self.detail:
            x, room = rect.x + 20 * u, rect.width - 30 * u
            write(surface, self.label, 22 * u, color, room=room, midleft=(x, rect.centery - 10 * u))
            write_plain(surface, self.detail, 13 * u, room=room, midleft=(x, rect.centery + 14 * u))
        else:
            write(
                surface,
                self.label,
                min(19 * u, 0.48 * rect.height),
                color,
                room=room,
                center=rect.center,
            )
        if self.is_on:
            surface.fill(GOLD, (rect.x, rect.bottom - 3 * u, rect.width, 3 * u))

    def press(self) -> None:
        self.action()


class Chooser(Widget, Generic[T]):
    """One of several values, stepped through with left and right."""

    def __init__(
        self,
        rect: Rect,
        label: str,
        values: Sequence[T],
        value: T,
        changed: Callable[[T], object],
        name: Callable[[T], str] = str,
    ) -> None:
        super().__init__(rect)
        self.label, self.value, self.changed, self.name = label, value, changed, name
        self.values = values if value in values else [value, *values]

    @classmethod
    def of(
        cls,
        rect: Rect,
        label: str,
        names: Mapping[T, str],
        value: T,
        changed: Callable[[T], object],
    ) -> "Chooser[T]":
        return cls(rect, label, list(names), value, changed, lambda v: names.get(v, str(v)))

    @property
    def _arrows(self) -> tuple[float, float]:
        left = self.rect.x + (0.36 * self.rect.width if self.label else 0)
        return left + 16 * self.u, self.rect.right - 16 * self.u

    def paint(self, surface: Surface, is_focused: bool) -> None:
        (left, right), y, u = self._arrows, self.rect.centery, self.u
        size = min(18 * u, 0.46 * self.rect.height)
        write(
            surface,
            self.label,
            0.9 * size,
            MUTED,
            room=0.35 * self.rect.width,
            midleft=(self.rect.x + 16 * u, y),
        )
        write(
            surface,
            self.name(self.value),
            size,
            room=right - left - 20 * u,
            center=((left + right) / 2, y),
        )
        for tail, tip in ((right, left), (left, right)):
            style.arrowhead(surface, GOLD if is_focused else MUTED, (tail, y), (tip, y), 10 * u)

    def press(self) -> None:
        self.nudge(1, 0)

    def click(self, position: Point) -> None:
        self.nudge(1 if position[0] > sum(self._arrows) / 2 else -1, 0)

    def nudge(self, dx: int, dy: int) -> bool:
        if dx:
            self.value = self.values[(self.values.index(self.value) + dx) % len(self.values)]
            self.changed(self.value)
        return bool(dx)


class Listing(Widget):
    """Rows that scroll. `paint_row(surface, rect, index)` draws one, and only those in view."""

    look = "#quiet"

    def __init__(
        self,
        rect: Rect,
        count: int,
        row_height: float,
        paint_row: Callable[[Surface, Rect, int], object],
        chosen: Callable[[int], object] | None = None,
        index: int = 0,
        moved: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__(rect)
        self.count, self.row_height, self.paint_row = count, round(row_height), paint_row
        self.chosen, self.moved = chosen, moved
        self.index = max(min(index, count - 1), 0)
        self.shown = max(self.rect.height // self.row_height, 1)
        self.first = max(min(self.index - self.shown // 2, count - self.shown), 0)

    def paint(self, surface: Surface, is_focused: bool) -> None:
        rect = self.rect
        for index in range(self.first, min(self.first + self.shown, self.count)):
            row = Rect(
                rect.x, rect.y + (index - self.first) * self.row_height, rect.width, self.row_height
            )
            if index == self.index:
                surface.fill(EDGE if is_focused else RAISED, row)
            self.paint_row(surface, row.inflate(-28 * self.u, 0), index)
        if self.count > self.shown:
            top, length = (rect.height * rows / self.count for rows in (self.first, self.shown))
            length = max(length, 12 * self.u)
            thumb = Rect(rect.right - 8 * self.u, rect.y + top, 4 * self.u, length)
            surface.fill(MUTED, thumb.clamp(rect))

    def select(self, index: int) -> None:
        self.index = max(min(index, self.count - 1), 0)
        self.first = min(max(self.first, self.index - self.shown + 1), self.index)
        if self.moved and self.count:
            self.moved(self.index)

    def press(self) -> None:
        if self.chosen and self.count:
            self.chosen(self.index)

    def click(self, position: Point) -> None:
        share = (position[1] - self.rect.y) / self.rect.height
        row = int(position[1] - self.rect.y) // self.row_height
        if self.count > self.shown and position[0] > self.rect.right - 14 * self.u:
            self.select(round(share * self.count))
        elif row < min(self.shown, self.count - self.first):
            self.select(self.first + row)
            self.press()

    def nudge(self, dx: int, dy: int) -> bool:
        if not dy or not 0 <= self.index + dy < self.count:
            return False
        self.select(self.index + dy)
        return True


class TextBox(Widget):
    """A line to type in. `entered` gets its text on Enter."""

    element: UITextEntryLine

    def __init__(self, rect: Rect, text: str, entered: Callable[[str], object]) -> None:
        super().__init__(rect)
        self._text, self.entered = text, entered

    def attach(self, ui: pygame_gui.UIManager, u: float) -> None:
        self.u, self.element = u, UITextEntryLine(self.rect, ui)
        self.element.set_text(self._text)

    def set_typing(self, is_on: bool) -> None:
        switch: Callable[[], None] = self.element.focus if is_on else self.element.unfocus
        switch()

    @property
    def text(self) -> str:
        return str(self.element.get_text())

    def press(self) -> None:
        self.entered(self.text)
