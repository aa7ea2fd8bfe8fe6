"""A menu that drops from a control, and a question that is answered by typing."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.errors import RushsimError
from rushsim.render import style
from rushsim.render.style import GOLD, MUTED, ORANGE, WHITE, write, write_plain
from rushsim.window.ui.dialogs import draw_panel
from rushsim.window.ui.screen import BAR, Screen
from rushsim.window.ui.widgets import Button, Listing, TextBox

if TYPE_CHECKING:
    from rushsim.window.app import App

ROW = 27  # layout units
NAME_HINT = "Letters, digits and hyphens. It becomes the name of the file."


class Menu(Screen):
    """Words, each with a summary. It closes before `chosen` gets one, and on a click outside."""

    is_dialog = True

    def __init__(
        self,
        app: "App",
        title: str,
        choices: Mapping[str, str],
        chosen: Callable[[str], object],
        under: Rect,
        current: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self.choices, self.chosen, self.under = title, choices, chosen, under
        self.words, self.current = list(choices), current

    def layout(self) -> None:
        u, window = self.u, self.app.surface.get_rect()
        window.height -= round(BAR * u)
        self._column = max(style.font(round(14 * u)).size(word)[0] for word in self.words) + 16 * u
        summaries = (style.font(round(13 * u), "Regular").size(s)[0] for s in self.choices.values())
        width = min(max(self._column + max(summaries) + 40 * u, 190 * u), 620 * u)
        head, row = round(32 * u), round(ROW * u)
        shown = min(len(self.words), (window.height - 2 * head) // row)
        self._panel = Rect(self.under.bottomleft, (width, head + shown * row)).clamp(window)
        rows = Rect(self._panel.x, self._panel.y + head, self._panel.width, shown * row)
        index = self.words.index(self.current) if self.current in self.words else 0
        self.listing = self.add(
            Listing(rows, len(self.words), row, self._paint, self._choose, index)
        )

    def _paint(self, surface: Surface, row: Rect, index: int) -> None:
        word, u = self.words[index], self.u
        color = GOLD if word == self.current else WHITE
        write(surface, word, 14 * u, color, room=row.width, midleft=row.midleft)
        if (room := row.width - self._column) > 30 * u:
            place = (row.x + self._column, row.centery)
            write_plain(surface, self.choices[word], 13 * u, room=room, midleft=place)

    def _choose(self, index: int) -> None:
        self.app.pop()
        self.chosen(self.words[index])

    def handle(self, event: Event) -> bool:
        listing = self.listing
        if event.type == pygame.MOUSEMOTION and listing.rect.collidepoint(event.pos):
            listing.select(listing.first + (event.pos[1] - listing.rect.y) // listing.row_height)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.leave()
        return False

    def draw(self, surface: Surface) -> None:
        u, panel = self.u, self._panel
        style.shade(surface, surface.get_rect(), alpha=90)
        surface.fill(GOLD, panel)
        place = (panel.x + 14 * u, panel.y + 16 * u)
        write(surface, self.title, 14 * u, style.NIGHT, room=panel.width - 28 * u, midleft=place)


class Question(Screen):
    """It stays open, and says why, while `answered` refuses the text with a `RushsimError`."""

    is_dialog = True

    def __init__(
        self, app: "App", title: str, text: str, answered: Callable[[str], object], hint: str = ""
    ) -> None:
        super().__init__(app)
        self.title, self.answered, self.hint = title, answered, hint
        self._text, self.refusal = text, ""
        self.entry: TextBox | None = None

    def layout(self) -> None:
        text = self.entry.text if self.entry else self._text
        self.entry = entry = self.add(TextBox(self.box(370, 300, 540, 40), text, self._answer))
        entry.element.select_range = [0, len(text)]  # so that typing replaces it
        entry.element.edit_position = len(text)
        self.add(Button(self.box(650, 400, 125, 40), "Cancel", self.leave))
        self.add(Button(self.box(785, 400, 125, 40), "OK", lambda: self._answer(entry.text)))

    def _answer(self, text: str) -> None:
        try:
            self.answered(" ".join(text.split()))
        except RushsimError as error:
            self.refusal = str(error)
        else:
            self.app.remove(self)

    def draw(self, surface: Surface) -> None:
        u = self.u
        draw_panel(surface, self.box(340, 232, 600, 230), self.title, u)
        words, color = (self.refusal, ORANGE) if self.refusal else (self.hint, MUTED)
        style.write_block(surface, words, 14 * u, self.box(370, 350, 540, 42), color)
