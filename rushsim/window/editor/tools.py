"""What the editor's screens share: small buttons, shortcuts, and care for unsaved work."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.playbook.editing.saving import ChangedOnDiskError
from rushsim.render import style
from rushsim.render.style import GOLD, WHITE, write
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.focus import Focus
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.widgets import Button, Listing

if TYPE_CHECKING:
    from rushsim.window.app import App

Action = Callable[[], object]


class Tool(Button):
    """A small button, which is dim and does nothing while it has no action."""

    def __init__(self, rect: Rect, label: str, action: Action | None, is_on: bool = False) -> None:
        super().__init__(rect, label, action or (lambda: None), is_on=is_on)
        self.color = style.EDGE if action is None else GOLD if is_on else WHITE

    def paint(self, surface: Surface, is_focused: bool) -> None:
        rect, u = self.rect, self.u
        size, room = 0.44 * rect.height, rect.width - 2 * u
        write(surface, self.label, size, self.color, room=room, center=rect.center)
        if self.is_on:
            surface.fill(self.color, (rect.x, rect.bottom - 3 * u, rect.width, 3 * u))


def side_by_side(area: Rect, shares: Sequence[float], u: float) -> list[Rect]:
    gap, places, x = 3 * u, [], float(area.x)
    for share in shares:
        width = (area.width + gap) * share / sum(shares)
        places.append(Rect(round(x), area.y, round(width - gap), area.height))
        x += width
    return places


def scroll(listing: Listing, wheel: int) -> None:
    """Without choosing another row."""
    listing.first = max(min(listing.first - 2 * wheel, listing.count - listing.shown), 0)


def save_or_ask(app: "App", save: Callable[[bool], object], then: Action) -> None:
    """`save` is told whether to overwrite a file that has changed on disk."""

    def attempt(overwrite: bool) -> None:
        try:
            save(overwrite)
        except ChangedOnDiskError as error:
            choices = {"Leave it as it is": None, "Overwrite it": partial(attempt, True)}
            app.push(Dialog(app, "Changed on disk", str(error), choices))
        else:
            app.relayout()
            then()

    attempt(False)


class _PointerWheel(Focus):
    """Leaves the wheel to the screen, which turns whatever is under the pointer."""

    def handle(self, event: Event) -> bool:
        return event.type != pygame.MOUSEWHEEL and super().handle(event)


class EditingScreen(Screen):
    """It asks before unsaved changes are lost."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.focus = _PointerWheel()

    @property
    def unsaved(self) -> str:
        """The name of what has changes, if anything has."""
        raise NotImplementedError

    @property
    def can_save(self) -> bool:
        return True

    def save(self, then: Action = lambda: None) -> None:
        """`then` runs only if it gets saved."""
        raise NotImplementedError

    def travel(self, is_back: bool) -> None:
        """Undo or redo."""
        raise NotImplementedError

    def undo_and_redo(self, undo: Rect, redo: Rect, can_undo: bool, can_redo: bool) -> None:
        self.add(Tool(undo, "Undo", partial(self.travel, True) if can_undo else None))
        self.add(Tool(redo, "Redo", partial(self.travel, False) if can_redo else None))

    def save_button(self, place: Rect) -> None:
        self.add(Tool(place, "Save", self.save if self.unsaved else None, bool(self.unsaved)))

    def shortcut(self, event: Event) -> bool:
        """Returns whether the key was pressed with Ctrl."""
        if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            return False
        if event.key == pygame.K_s:
            self.save()
        elif event.key in (pygame.K_z, pygame.K_y):
            self.travel(event.key == pygame.K_z and not event.mod & pygame.KMOD_SHIFT)
        return True

    def leave(self) -> None:
        if self._may_close(close := partial(self.app.remove, self)):
            close()

    def may_quit(self) -> bool:
        def go_on() -> None:
            self.app.remove(self)
            self.app.quit()  # a screen under this one may have changes too

        return self._may_close(go_on)

    def _may_close(self, close: Action) -> bool:
        if self.unsaved:
            save = {"Save": partial(self.save, close)} if self.can_save else {}
            choices = {**save, "Keep editing": None, "Discard them": close}
            text = f"{self.unsaved} has changes that are not saved."
            self.app.push(Dialog(self.app, "Unsaved changes", text, choices))
        return not self.unsaved
