"""A playbook that does not load: its problems on the left, and the text of a file on the right."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.plain_text import counted
from rushsim.playbook import Problem
from rushsim.playbook.editing.mending import Mending, as_suggested
from rushsim.playbook.editing.saving import TRASH
from rushsim.render import style
from rushsim.render.style import MINT, MUTED, ORANGE, PANEL, WHITE, write, write_plain
from rushsim.window.editor.book.text_area import TextArea, TextBuffer
from rushsim.window.editor.popups import Menu, Question
from rushsim.window.editor.tools import (
    Action,
    EditingScreen,
    Tool,
    save_or_ask,
    scroll,
    side_by_side,
)
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import UiAction
from rushsim.window.ui.widgets import Button, Listing

if TYPE_CHECKING:
    from rushsim.window.app import App

ROW = 48  # layout units
PAUSE_SECONDS = 0.5  # in the typing, after which the playbook is checked again


class MendingScreen(EditingScreen):
    """`then` runs in its place once the folder loads."""

    title = "Mend the playbook"
    steering = "Cursor"

    def __init__(self, app: "App", folder: Path, then: Action) -> None:
        super().__init__(app)
        self.mending, self.then = Mending(folder), then
        self.index, self.file = 0, ""
        self.area: TextArea | None = None
        self._buffers: dict[str, TextBuffer] = {}
        self._until_check: float | None = None
        self._pointer = (0, 0)
        self._turn_to(0)

    @property
    def problem(self) -> Problem | None:
        problems = self.mending.problems
        return problems[min(self.index, len(problems) - 1)] if problems else None

    @property
    def buffer(self) -> TextBuffer | None:
        """Of the open file. One with no edits follows the disk."""
        if (lines := self.mending.lines(self.file)) is None:
            return None
        if self.file not in self._buffers or self._buffers[self.file].lines != tuple(lines):
            self._buffers[self.file] = TextBuffer(lines)
        return self._buffers[self.file]

    @property
    def unsaved(self) -> str:
        return next(iter(self.mending.unsaved), "")

    def save(self, then: Action = lambda: None) -> None:
        save_or_ask(self.app, self.mending.save, then)

    def travel(self, is_back: bool) -> None:
        if self.area:
            self.area.buffer.travel(is_back)
            self._take_text()
            self._check()

    def _take_text(self) -> None:
        assert self.area
        self.area.reveal_cursor()
        if (lines := list(self.area.buffer.lines)) != self.mending.lines(self.file):
            self.mending.edit(self.file, lines)
            self._until_check = PAUSE_SECONDS

    def _check(self) -> None:
        self._until_check = None
        self.mending.check()
        self.app.relayout()

    def _turn_to(self, index: int) -> None:
        self.index = index % max(len(self.mending.problems), 1)
        if problem := self.problem:
            self.file = self.mending.file_of(problem) or ""
            if buffer := self.buffer:
                buffer.go_to(problem.line - 1, 0)
                line = buffer.lines[buffer.row]
                buffer.column = len(line) - len(line.lstrip(" "))

    def _choose(self, index: int) -> None:
        self._turn_to(index)
        self.app.relayout()

    def _open(self, file: str) -> None:
        self.file = file
        self.app.relayout()

    def layout(self) -> None:
        u, mending, buffer = self.u, self.mending, self.buffer
        problems, self.area = mending.problems, None
        if buffer:
            marked = {each.line - 1 for each in problems if mending.file_of(each) == self.file}
            self.area = self.add(TextArea(self.box(480, 146, 740, 510), u, buffer, marked))
            self.area.reveal_cursor(margin=2)
        rows = self.box(60, 146, 400, 6 * ROW)
        self.listing = self.add(
            Listing(rows, len(problems), ROW * u, self._paint_row, self._choose, self.index)
        )
        undo, redo, save = side_by_side(self.box(980, 36, 240, 34), [1, 1, 1], u)
        history = buffer.history if buffer else None
        self.undo_and_redo(
            undo, redo, bool(history and history.can_undo), bool(history and history.can_redo)
        )
        self.save_button(save)
        files, move, aside = side_by_side(self.box(880, 104, 340, 34), [5, 4, 5], u)
        self.add(Tool(files, "Other file", partial(self._pick, files) if mending.files else None))
        self.add(Tool(move, "Move", self._move if self.file else None))
        self.add(Tool(aside, "Set aside", self._set_aside if self.file else None))
        place = self.box(76, 596, 368, 44)
        if not problems:
            label = "Save and open it" if self.unsaved else "Open it"
            self.add(Button(place, label, partial(self.save, self._go_on)))
        elif self._suggestion() is not None:
            self.add(Button(place, "Use the suggestion", self._use_suggestion))

    def _suggestion(self) -> str | None:
        problem = self.problem
        if not problem or not self.area or self.mending.file_of(problem) != self.file:
            return None
        lines = self.area.buffer.lines[problem.line - 1 : problem.line]
        return as_suggested(problem, lines[0]) if lines else None

    def _use_suggestion(self) -> None:
        if self.area and self.problem and (text := self._suggestion()) is not None:
            buffer, row = self.area.buffer, self.problem.line - 1
            buffer.replace((row, 0), (row, len(buffer.lines[row])), text)
            self._take_text()
            self._check()
            self._choose(self.index)

    def _go_on(self) -> None:
        if not self.mending.problems:
            self.app.remove(self)
            self.then()

    def _pick(self, under: Rect) -> None:
        files = {name: "edited" * (name in self.mending.unsaved) for name in self.mending.files}
        self.app.push(Menu(self.app, "Your files", files, self._open, under, self.file))

    def _move(self) -> None:
        def move(typed: str) -> None:
            self.file = self.mending.move(self.file, typed)
            self._turn_to(self.index)

        hint = "Its place in the playbook, such as offense/pro/mine.yaml or formations/wide.yaml."
        self.app.push(Question(self.app, "Move or rename the file", self.file, move, hint))

    def _set_aside(self) -> None:
        def remove() -> None:
            self.mending.set_aside(self.file)
            self.file = ""
            self._choose(0)

        text = f"{self.file} leaves the playbook. It is kept as it was last saved, under {TRASH}."
        choices = {"Set it aside": remove, "Cancel": None}
        self.app.push(Dialog(self.app, "Set the file aside?", text, choices))

    def actions(self) -> dict[Command, UiAction]:
        typing = {Command.CONFIRM: UiAction("", lambda: None)} if self.area else {}
        return typing | {Command.BACK: UiAction("Close", self.leave)}

    def handle(self, event: Event) -> bool:
        area = self.area
        if event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
        elif event.type == pygame.WINDOWFOCUSGAINED:  # perhaps from a text editor
            self._check()
        elif event.type == pygame.MOUSEWHEEL:
            if area and area.rect.collidepoint(self._pointer):
                area.scroll(-3 * event.y)
            else:
                scroll(self.listing, event.y)
        elif event.type == pygame.TEXTINPUT and area:
            area.buffer.type(event.text)
            self._take_text()
        elif event.type == pygame.KEYDOWN and event.key not in (pygame.K_ESCAPE, pygame.K_F11):
            if event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
                self._choose(self.listing.index + (1 if event.key == pygame.K_PAGEDOWN else -1))
            elif not self.shortcut(event) and area:
                area.buffer.key(event)
                self._take_text()
            return area is not None
        return False

    def update(self, seconds: float) -> None:
        if self._until_check is not None:
            self._until_check -= seconds
            if self._until_check <= 0:
                self._check()

    def _paint_row(self, surface: Surface, row: Rect, index: int) -> None:
        u, problems = self.u, self.mending.problems
        if index < len(problems):  # a file may have been moved under a question
            problem, y = problems[index], row.centery
            place = self.mending.file_of(problem) or problem.file
            place += f", line {problem.line}" if problem.line else ""
            write(surface, place, 14 * u, WHITE, room=row.width, midleft=(row.x, y - 10 * u))
            write_plain(surface, problem.cause, 13 * u, room=row.width, midleft=(row.x, y + 10 * u))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        u, mending, problem = self.u, self.mending, self.problem
        folder = self.box(420, 40, 540, 28)
        write_plain(
            surface, str(mending.folder), 14 * u, room=folder.width, midright=folder.midright
        )
        count = counted(len(mending.problems), "problem") if problem else "No problems"
        color, place = ORANGE if problem else MINT, self.box(60, 104, 0, 34).midleft
        write(surface, count, 18 * u, color, midleft=place)
        name = self.box(480, 104, 390, 34)
        write(surface, self.file, 16 * u, room=name.width, midleft=name.midleft)
        surface.fill(PANEL, self.box(60, 444, 400, 212))
        words = self.box(76, 456, 368, 136 if self._suggestion() is not None else 190)
        if problem:
            below = style.write_block(surface, problem.cause, 15 * u, words, ORANGE) + 6 * u
            words.height, words.y = words.bottom - round(below), round(below)
            style.write_block(surface, problem.fix, 15 * u, words, WHITE)
        else:
            style.write_block(surface, "The playbook loads now.", 15 * u, words, WHITE)
        if not self.area:
            surface.fill(PANEL, page := self.box(480, 146, 740, 510))
            text = "This file cannot be shown here. Move it, or set it aside."
            text = text if self.file else "This is in no one file of yours." if problem else ""
            write_plain(surface, text, 16 * u, MUTED, center=page.center)
