"""Small screens over others: a question, and the wait for a task."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from pygame import Rect, Surface

from rushsim.render import style
from rushsim.render.style import GOLD, PANEL, RAISED, WHITE, write, write_plain
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.tasks import Report
from rushsim.window.ui.widgets import Button

if TYPE_CHECKING:
    from rushsim.window.app import App

T = TypeVar("T")
Choices = Mapping[str, Callable[[], object] | None]
MOST_LINES = 14


class Dialog(Screen):
    """Words and a column of choices. It closes before a choice runs, and on Back."""

    is_dialog = True

    def __init__(
        self, app: "App", title: str, text: str = "", choices: Choices | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.choices = title, text, choices or {"OK": None}

    def layout(self) -> None:
        width = 900 if len(self.text) > 300 else 600 if self.text else 400
        left, u = 640 - width / 2, self.u
        lines = len(style.wrap(self.text, round(16 * u), round((width - 60) * u)))
        words = 22 * min(lines, MOST_LINES) + 16 * bool(lines)
        height = 96 + words + 52 * len(self.choices)
        top = 345 - height / 2
        self._panel = self.box(left, top, width, height)
        self._words, self._lines = self.box(left + 30, top + 72, width - 60, words), lines
        for k, (label, action) in enumerate(self.choices.items()):
            place = self.box(470, top + 76 + words + 52 * k, 340, 44)
            self.add(Button(place, label, partial(self._choose, action)))

    def _choose(self, action: Callable[[], object] | None) -> None:
        self.app.pop()
        if action:
            action()

    def draw(self, surface: Surface) -> None:
        draw_panel(surface, self._panel, self.title, self.u)
        if self._lines == 1:
            words = self._words
            write_plain(surface, self.text, 16 * self.u, WHITE, words.width, midtop=words.midtop)
        else:
            style.write_block(surface, self.text, 16 * self.u, self._words, WHITE)


class Waiting(Screen, Generic[T]):
    """Shows a task's progress and closes before `then` runs. Back cancels it."""

    is_dialog = True

    def __init__(
        self, app: "App", title: str, work: Callable[[Report], T], then: Callable[[T], object]
    ) -> None:
        super().__init__(app)
        self.title, self._seconds = title, 0.0

        def closing(step: Callable[..., object], outcome: object) -> None:
            app.remove(self)
            step(outcome)

        self.task = app.start(work, partial(closing, then), partial(closing, app.complain))

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def close(self) -> None:
        self.task.cancel()

    def draw(self, surface: Surface) -> None:
        draw_panel(surface, self.box(340, 265, 600, 160), self.title, self.u)
        bar, share = self.box(370, 380, 540, 10), self.task.share
        write_plain(
            surface,
            self.task.label,
            16 * self.u,
            room=bar.width,
            center=self.box(640, 350, 0, 0).center,
        )
        surface.fill(RAISED, bar)
        start = (self._seconds * 0.6 % 1.25 - 0.25) if share is None else 0
        done = Rect(
            bar.x + start * bar.width,
            bar.y,
            bar.width * (0.25 if share is None else share),
            bar.height,
        )
        surface.fill(GOLD, done.clip(bar))


def draw_panel(surface: Surface, panel: Rect, title: str, u: float) -> None:
    style.shade(surface, surface.get_rect(), alpha=150)
    surface.fill(PANEL, panel)
    surface.fill(GOLD, (*panel.topleft, panel.width, 4 * u))
    write(
        surface,
        title,
        26 * u,
        WHITE,
        "BoldItalic",
        panel.width - 40 * u,
        center=(panel.centerx, panel.y + 40 * u),
    )
