"""A form's rows as controls."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pygame import Rect, Surface

from rushsim.errors import RushsimError
from rushsim.playbook.editing.trees import number_text
from rushsim.playbook.plans import values
from rushsim.playbook.problems import Mistake
from rushsim.render import style
from rushsim.render.style import GOLD, MUTED, WHITE, Point, write, write_plain
from rushsim.window.editor.fields import Field, FormRow, Number, Pick, Press, Text
from rushsim.window.editor.popups import Menu, Question
from rushsim.window.ui.screen import Screen
from rushsim.window.ui.widgets import Widget

ROW, GAP, LABEL, INDENT = 29, 3, 88, 10  # layout units
MINUS = "\N{EN DASH}"


class FieldWidget(Widget):
    def __init__(
        self, rect: Rect, screen: Screen, label: str, field: Field, apply: Callable[[Any], None]
    ) -> None:
        super().__init__(rect)
        self.app, self.label, self.field, self.apply = screen.app, label, field, apply

    def paint(self, surface: Surface, is_focused: bool) -> None:
        rect, u, field = self.rect, self.u, self.field
        accent, size, room = GOLD if is_focused else MUTED, 14 * u, rect.width - 34 * u
        if isinstance(field, Number):
            text = field.blank if field.text is None else f"{field.text} {field.unit}".strip()
            color = MUTED if field.text is None else WHITE
            write(surface, text, size, color, room=room, center=rect.center)
            write(surface, MINUS, 16 * u, accent, center=(rect.x + 11 * u, rect.centery))
            write(surface, "+", 16 * u, accent, center=(rect.right - 11 * u, rect.centery))
        elif isinstance(field, Press):
            write(surface, field.text, 13 * u, accent, room=rect.width - 6 * u, center=rect.center)
        else:
            color, place = WHITE if field.text else MUTED, (rect.x + 9 * u, rect.centery)
            write(surface, field.text or "none", size, color, room=room, midleft=place)
        if isinstance(field, Pick):
            tip = (rect.right - 12 * u, rect.centery)
            style.arrowhead(surface, accent, (tip[0], rect.y), tip, 7 * u)

    def click(self, position: Point) -> None:
        aside = position[0] - self.rect.centerx
        is_at_end = abs(aside) > self.rect.width / 2 - min(34 * self.u, self.rect.width / 3.3)
        if not (is_at_end and self.turn(1 if aside > 0 else -1)):
            self.press()

    def turn(self, steps: int) -> bool:
        """Returns whether it is a number."""
        if isinstance(self.field, Number):
            self.apply(self.field.stepped(steps))
        return isinstance(self.field, Number)

    def press(self) -> None:
        field, app, title = (
            self.field,
            self.app,
            self.label or ("Number" if isinstance(self.field, Number) else "Choose"),
        )
        if isinstance(field, Press):
            self.apply(field.act())
        elif isinstance(field, Number):
            hint = f"From {field.low:,g} to {field.high:,.10g}."
            hint += f" Leave it empty for {field.blank}." if field.blank else ""
            app.push(Question(app, title, field.text or "", self._typed, hint))
        elif isinstance(field, Text):
            app.push(Question(app, title, field.text, self._put))
        elif len(field.choices) == 2 and field.text in field.choices:
            self._put(next(word for word in field.choices if word != field.text))
        elif field.choices:
            app.push(Menu(app, title, field.choices, self._picked, self.rect, field.text))
        else:
            app.toast("Give a step a label first.")

    def _put(self, value: str | None) -> None:
        assert not isinstance(self.field, Press)
        self.apply(self.field.put(value))

    def _picked(self, word: str) -> None:
        if word != self.field.text:
            self._put(word)

    def _typed(self, text: str) -> None:
        field = self.field
        assert isinstance(field, Number)
        if not text and field.blank:
            return self._put(None)
        try:
            return self._put(number_text(values.number(text, "This", field.low, field.high)))
        except Mistake as mistake:
            raise RushsimError(f"{mistake.cause} {mistake.fix}") from None


class FormPanel:
    """The rows from `first` on that fit in `area`. One with no fields is a heading."""

    def __init__(
        self, area: Rect, u: float, rows: Sequence[FormRow], first: int, label: int = LABEL
    ) -> None:
        self.area, self.u, self.rows, self.label = area, u, rows, label
        self.shown = max(int(area.height // (ROW * u)), 1)
        self.first = max(min(first, len(rows) - self.shown), 0)

    def _lines(self) -> Iterator[tuple[FormRow, Rect]]:
        area, u = self.area, self.u
        for k, row in enumerate(self.rows[self.first : self.first + self.shown]):
            indent = min(row.indent, 4) * INDENT * u
            yield (
                row,
                Rect(area.x + indent, area.y + k * ROW * u, area.width - indent, (ROW - GAP) * u),
            )

    def controls(self, screen: Screen, apply: Callable[[Any], None]) -> Iterator[FieldWidget]:
        u = self.u
        for row, line in (each for each in self._lines() if each[0].fields):
            x = line.x + self.label * u * bool(row.label)
            fixed = [_fixed_width(field) * u for field in row.fields]
            share = (line.right - x - sum(fixed) - GAP * u * (len(fixed) - 1)) / fixed.count(0)
            for field, width in zip(row.fields, fixed, strict=True):
                rect = Rect(round(x), line.y, round(width or share), line.height)
                yield FieldWidget(rect, screen, row.label, field, apply)
                x += (width or share) + GAP * u

    def draw(self, surface: Surface) -> None:
        area, u = self.area, self.u
        for row, line in self._lines():
            if row.fields:
                write_plain(surface, row.label, 13 * u, room=self.label * u, midleft=line.midleft)
            else:
                write(surface, row.label, 12 * u, GOLD, midleft=line.midleft)
        if len(self.rows) > self.shown:
            top, length = (area.height * rows / len(self.rows) for rows in (self.first, self.shown))
            surface.fill(MUTED, (area.right + 4 * u, area.y + top, 4 * u, length))


def _fixed_width(field: Field) -> int:
    """In layout units, or 0 for a field that shares out what is left."""
    if isinstance(field, Pick) and "if" in field.choices:
        return 76
    return 24 if isinstance(field, Press) and len(field.text) == 1 else 0
