"""A few lines of a file, to type in. It shows the characters that are wrong and hard to see."""

from collections.abc import Collection
from typing import NamedTuple

import pygame
from pygame import Event, Rect, Surface

from rushsim.playbook.editing.history import History
from rushsim.render import style
from rushsim.render.style import EDGE, GOLD, MUTED, ORANGE, PANEL, WHITE, Point
from rushsim.window.ui.widgets import Widget

GUTTER, INDENT = 5, "  "  # the first is in characters
_SHOWN_AS = {"\t": "\N{RIGHTWARDS ARROW}", "\N{NO-BREAK SPACE}": "\N{MIDDLE DOT}"}


class _Version(NamedTuple):
    lines: tuple[str, ...]
    before: tuple[int, int] = 0, 0  # the cursor, as the edit that led here began
    after: tuple[int, int] = 0, 0


class TextBuffer:
    """Lines and a cursor, which outlast the widget that shows them."""

    def __init__(self, lines: list[str]) -> None:
        self.row = self.column = self.top = 0
        self.history = History(_Version(tuple(lines)))

    @property
    def lines(self) -> tuple[str, ...]:
        return self.history.now.lines

    def go_to(self, row: int, column: int) -> None:
        self.row = max(min(row, len(self.lines) - 1), 0)
        self.column = max(min(column, len(self.lines[self.row])), 0)

    def replace(self, start: tuple[int, int], end: tuple[int, int], text: str) -> None:
        lines, before = self.lines, (self.row, self.column)
        new = (lines[start[0]][: start[1]] + text).split("\n")
        self.row, self.column = start[0] + len(new) - 1, len(new[-1])
        new[-1] += lines[end[0]][end[1] :]
        changed = (*lines[: start[0]], *new, *lines[end[0] + 1 :])
        if changed != lines:
            self.history.add(_Version(changed, before, (self.row, self.column)))

    def type(self, text: str) -> None:
        self.replace((self.row, self.column), (self.row, self.column), text)

    def travel(self, is_back: bool) -> None:
        left = self.history.now
        (self.history.undo if is_back else self.history.redo)()
        if self.history.now is not left:
            self.go_to(*(left.before if is_back else self.history.now.after))

    def _beside(self, by: int) -> tuple[int, int]:
        row, column, lines = self.row, self.column + by, self.lines
        if column < 0:
            return (row - 1, len(lines[row - 1])) if row else (0, 0)
        if column > len(lines[row]):
            return (row + 1, 0) if row + 1 < len(lines) else (row, column - 1)
        return row, column

    def key(self, event: Event) -> None:
        here, line = (self.row, self.column), self.lines[self.row]
        moves = {
            pygame.K_LEFT: self._beside(-1),
            pygame.K_RIGHT: self._beside(1),
            pygame.K_UP: (self.row - 1, self.column),
            pygame.K_DOWN: (self.row + 1, self.column),
            pygame.K_HOME: (self.row, 0),
            pygame.K_END: (self.row, len(line)),
        }
        if event.key in moves:
            self.go_to(*moves[event.key])
        elif event.key == pygame.K_BACKSPACE:
            self.replace(self._beside(-1), here, "")
        elif event.key == pygame.K_DELETE:
            self.replace(here, self._beside(1), "")
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.type("\n" + " " * min(len(line) - len(line.lstrip(" ")), self.column))
        elif event.key == pygame.K_TAB:
            self.type(INDENT)


class TextArea(Widget):
    """`marked` are the rows that have a problem."""

    look = "#quiet"

    def __init__(self, rect: Rect, u: float, buffer: TextBuffer, marked: Collection[int]) -> None:
        super().__init__(rect)
        self.buffer, self.marked = buffer, marked
        file = style.font_file("Regular").with_name("FiraCode-Regular.ttf")
        self._font = pygame.Font(file, max(round(15 * u), 6))
        self._step, self._pitch = self._font.size("m")[0], round(22 * u)
        self.shown = (self.rect.height - self._pitch // 2) // self._pitch
        self._columns = self.rect.width // self._step - GUTTER - 1
        self._glyphs: dict[tuple[str, style.Color], Surface] = {}

    @property
    def _left(self) -> int:
        """The first column in view."""
        return max(self.buffer.column - self._columns + 1, 0)

    def scroll(self, rows: int) -> None:
        self.buffer.top = max(min(self.buffer.top + rows, len(self.buffer.lines) - self.shown), 0)

    def reveal_cursor(self, margin: int = 0) -> None:
        row, top = self.buffer.row, self.buffer.top
        self.scroll(min(max(top, row + margin - self.shown + 1), row - margin) - top)

    def _corner(self, row: int, column: int) -> tuple[int, int]:
        x = self.rect.x + (column - self._left + GUTTER) * self._step
        return x, self.rect.y + self._pitch // 4 + (row - self.buffer.top) * self._pitch

    def click(self, position: Point) -> None:
        x, y = self._corner(0, 0)
        row, column = (position[1] - y) // self._pitch, round((position[0] - x) / self._step)
        self.buffer.go_to(int(row), column)

    def _write(self, surface: Surface, text: str, color: style.Color, x: int, y: int) -> None:
        """A character at a time, so that each has its own column and none is a ligature."""
        for place, character in enumerate(text):
            is_odd = not character.isprintable() or character == "\N{REPLACEMENT CHARACTER}"
            key = (_SHOWN_AS.get(character, "?"), ORANGE) if is_odd else (character, color)
            if key not in self._glyphs:  # the space keeps a lone accent from having no width
                self._glyphs[key] = self._font.render(f"{key[0]} ", True, key[1])
            glyph = self._glyphs[key]
            surface.blit(glyph, (x + place * self._step, y + (self._pitch - glyph.height) // 2))

    def paint(self, surface: Surface, is_focused: bool) -> None:
        buffer, rect, left = self.buffer, self.rect, self._left
        for row, line in enumerate(buffer.lines[buffer.top :][: self.shown], buffer.top):
            x, y = self._corner(row, left)
            if row in self.marked:
                surface.fill(style.mix(PANEL, ORANGE, 0.22), (rect.x, y, rect.width, self._pitch))
            number = str(row + 1).rjust(GUTTER - 1)
            self._write(surface, number, ORANGE if row in self.marked else EDGE, rect.x, y)
            color = MUTED if line.lstrip().startswith("#") else WHITE
            self._write(surface, line[left : left + self._columns], color, x, y)
            if len(line) > left + self._columns:
                self._write(surface, "…", GOLD, x + self._columns * self._step, y)
            if row == buffer.row:
                cursor = self._corner(row, buffer.column)
                surface.fill(GOLD, (*cursor, max(round(2 * self.u), 1), self._pitch))
