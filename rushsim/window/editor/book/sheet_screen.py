"""The call sheet: its rows on the left, and on the right the chosen one and what it calls."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.errors import RushsimError
from rushsim.playbook.editing.sheet import SheetDraft
from rushsim.playbook.editing.trees import Tree
from rushsim.playbook.model.call_sheet import PAGES
from rushsim.render import style
from rushsim.render.style import EDGE, GOLD, MUTED, ORANGE, PANEL, SKY, WHITE, write, write_plain
from rushsim.window.editor.book import sheet_forms
from rushsim.window.editor.fields import FormRow
from rushsim.window.editor.form_panel import FormPanel
from rushsim.window.editor.tools import (
    Action,
    EditingScreen,
    Tool,
    save_or_ask,
    scroll,
    side_by_side,
)
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import UiAction
from rushsim.window.ui.widgets import Listing

if TYPE_CHECKING:
    from rushsim.window.app import App

ROW, LABEL = 46, 132  # layout units
COLUMNS, SHOWN = 2, 12  # of the chosen row's shares
BUILT_IN = (
    "This row is part of the {} book. Copy it to make one of your own, which you can change. "
    "Yours are tried before all the built-in rows."
)


class SheetScreen(EditingScreen):
    title = "Call sheet"

    def __init__(self, app: "App", draft: SheetDraft, folder: Path) -> None:
        super().__init__(app)
        self.draft, self.folder = draft, folder
        self.page = self.index = self._list_top = self._form_top = 0
        self._pointer = (0, 0)

    @property
    def unsaved(self) -> str:
        return "The call sheet" if self.draft.is_unsaved else ""

    def save(self, then: Action = lambda: None) -> None:
        for page, title in enumerate(PAGES):
            for index, line in enumerate(self.draft.lines(page)[: len(self.draft.rows(page))]):
                if mistake := self.draft.meaning(page, line).mistake:
                    self.page, self.index = page, index
                    self.app.relayout()
                    raise RushsimError(f"Row {index + 1} on {title} has a mistake.\n{mistake}")
        if self.unsaved:
            save_or_ask(self.app, partial(self.draft.save, self.folder), then)

    def travel(self, is_back: bool) -> None:
        history = self.draft.history
        (history.undo if is_back else history.redo)()
        self.app.relayout()

    def layout(self) -> None:
        draft, u, page = self.draft, self.u, self.page
        self.lines, own = draft.lines(page), len(draft.rows(page))
        self.index = min(self.index, len(self.lines) - 1)
        self._faulty = [bool(draft.meaning(page, line).mistake) for line in self.lines[:own]]
        self.meaning = draft.meaning(page, self.lines[self.index])
        place, count = self.box(60, 146, 700, 510), len(self.lines)
        self.listing = listing = self.add(
            Listing(place, count, ROW * u, self._paint_row, index=self.index)
        )
        listing.first = max(min(self._list_top, count - listing.shown), 0)
        listing.select(self.index)
        listing.moved = self._choose
        for k, place in enumerate(side_by_side(self.box(60, 104, 290, 34), [5, 5, 4], u)):
            self.add(Tool(place, PAGES[k].title(), partial(self._turn_to, k), k == page))
        is_own = self.index < own
        tools: dict[str, Action | None] = {
            "+ Row": partial(self._insert, sheet_forms.NEW_ROWS[page]),
            "Copy": partial(self._insert, self.lines[self.index].row),
            "Up": partial(self._shift, -1) if is_own and self.index else None,
            "Down": partial(self._shift, 1) if self.index < own - 1 else None,
            "Delete": self._delete if is_own else None,
        }
        places = side_by_side(self.box(390, 104, 370, 34), [4, 3.6, 2.8, 3.8, 4.2], u)
        for place, (label, action) in zip(places, tools.items(), strict=True):
            self.add(Tool(place, label, action))
        undo, redo, save = side_by_side(self.box(980, 36, 240, 34), [1, 1, 1], u)
        self.undo_and_redo(undo, redo, draft.history.can_undo, draft.history.can_redo)
        self.save_button(save)
        rows = self._form_rows() if is_own else []
        self.form = FormPanel(self.box(792, 110, 416, 352), u, rows, self._form_top, LABEL)
        for control in self.form.controls(self, self._put):
            self.add(control)

    def _form_rows(self) -> list[FormRow]:
        row, patterns = (
            self.lines[self.index].row,
            sheet_forms.patterns_of(self.draft.playbook, self.page),
        )
        return [
            FormRow("WHEN, from the lowest to the highest", []),
            *sheet_forms.when_rows(self.page, row),
            FormRow("CALL, by weight", []),
            *sheet_forms.call_rows(patterns, row),
        ]

    def _show(self, index: int) -> None:
        self.index, self._list_top = index, self.listing.first
        self.app.relayout()

    def _choose(self, index: int) -> None:
        self._form_top = 0
        self._show(index)

    def _turn_to(self, page: int) -> None:
        self.page, self.listing.first = page % len(PAGES), 0
        self._choose(0)

    def _splice(self, start: int, stop: int, new: list[Tree], shown: int) -> None:
        rows = self.draft.rows(self.page)
        rows[start:stop] = new
        self.draft.change(self.page, rows)
        self._show(shown)

    def _put(self, row: Tree) -> None:
        self._splice(self.index, self.index + 1, [row], self.index)

    def _insert(self, row: Tree) -> None:
        place = min(self.index + 1, len(self.draft.rows(self.page)))
        self._splice(place, place, [row], place)

    def _delete(self) -> None:
        self._splice(self.index, self.index + 1, [], max(self.index - 1, 0))

    def _shift(self, by: int) -> None:
        first = min(self.index, self.index + by)
        pair = self.draft.rows(self.page)[first : first + 2]
        self._splice(first, first + 2, pair[::-1], self.index + by)

    def actions(self) -> dict[Command, UiAction]:
        return {
            Command.PREVIOUS: UiAction("Previous page", lambda: self._turn_to(self.page - 1)),
            Command.NEXT: UiAction("Next page", lambda: self._turn_to(self.page + 1)),
            Command.BACK: UiAction("Close", self.leave),
        }

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
        elif event.type == pygame.MOUSEWHEEL and self.form.area.collidepoint(self._pointer):
            self._form_top = self.form.first - event.y
            self._show(self.index)
        elif event.type == pygame.MOUSEWHEEL:
            scroll(self.listing, event.y)
        return event.type == pygame.KEYDOWN and self.shortcut(event)

    def _paint_row(self, surface: Surface, rect: Rect, index: int) -> None:
        u, (row, book) = self.u, self.lines[index]
        when, call = (MUTED, MUTED) if book else (SKY, WHITE)
        if not book and self._faulty[index]:
            when = call = ORANGE
        y, x = rect.centery, rect.x + 28 * u
        write_plain(surface, str(index + 1), 13 * u, midleft=(rect.x, y))
        owner = write_plain(
            surface,
            book or "yours",
            12 * u,
            MUTED if book else GOLD,
            90 * u,
            midright=(rect.right, y + 10 * u),
        )
        text, room = sheet_forms.when_text(row), rect.right - x
        write_plain(surface, text, 14 * u, when, room, midleft=(x, y - 10 * u))
        text, room = sheet_forms.call_text(row), owner.x - x - 12 * u
        write(surface, text, 14 * u, call, room=room, midleft=(x, y + 10 * u))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        u, line = self.u, self.lines[self.index]
        about = "Where no coach makes the call, the first row that fits does."
        write_plain(surface, about, 14 * u, midleft=self.box(260, 40, 0, 28).midleft)
        surface.fill(PANEL, self.box(780, 104, 440, 552))
        if line.book:
            area = self.box(796, 120, 408, 330)
            for text, color in (
                (sheet_forms.when_text(line.row), SKY),
                (sheet_forms.call_text(line.row), WHITE),
                (BUILT_IN.format(line.book), MUTED),
            ):
                area.y = style.write_block(surface, text, 15 * u, area, color) + round(14 * u)
        else:
            self.form.draw(surface)
        self._draw_meaning(surface)

    def _draw_meaning(self, surface: Surface) -> None:
        u, (shares, mistake, doubt) = self.u, self.meaning
        surface.fill(EDGE, self.box(792, 466, 416, 1.5))
        title = f"IT CALLS {len(shares)} PLAYS, SUCH AS" if len(shares) > SHOWN else "IT CALLS"
        head = self.box(792, 472, 416, 24)
        write(surface, title if shares else "", 12 * u, GOLD, midleft=head.midleft)
        for k, (call, share) in enumerate(list(shares.items())[:SHOWN]):
            column, row = divmod(k, SHOWN // COLUMNS)
            cell = self.box(792 + 214 * column, 497 + 19 * row, 202, 17)
            bar = (*cell.topleft, cell.width * share / max(shares.values()), cell.height)
            surface.fill(style.mix(PANEL, EDGE, 0.55), bar)
            end = write(
                surface, f"{share:.0%}", 12 * u, midright=(cell.right - 4 * u, cell.centery)
            )
            place = (cell.x + 4 * u, cell.centery)
            write_plain(surface, call, 12 * u, WHITE, end.x - cell.x - 10 * u, midleft=place)
        words = self.box(792, 615, 416, 40) if shares else self.box(792, 480, 416, 160)
        style.write_block(surface, mistake or doubt, 13 * u, words, ORANGE if mistake else GOLD)
