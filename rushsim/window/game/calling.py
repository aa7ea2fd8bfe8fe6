"""Picking a play from cards."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import numpy as np
import pygame
from pygame import Event, Rect, Surface

from rushsim.coach.views import Views
from rushsim.engine.model.codes import Unit
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import Play
from rushsim.render import draw_diagram, style
from rushsim.render.diagram import kind_of
from rushsim.render.style import GOLD, MUTED, NIGHT, PANEL, WHITE, write, write_plain, write_title
from rushsim.reports.titles import formation_title, formation_titles, play_title
from rushsim.window.ui.field import FieldScreen
from rushsim.window.ui.focus import Focus
from rushsim.window.ui.inputs import Controls
from rushsim.window.ui.keys import ARROWS, NUMBERED, Command
from rushsim.window.ui.screen import Actions, Hint, Screen, UiAction, hints_of, run_first
from rushsim.window.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from rushsim.window.app import App

COLUMNS, CARDS = 4, 8
TABS_ROOM, TAB_GAP = 930, 4  # layout units
CARD_KEYS = (*ARROWS, *NUMBERED[:COLUMNS])  # that pick a card unseen
Pages = Mapping[str, Sequence[Play]]


def by_formation(plays: Sequence[Play]) -> dict[str, list[Play]]:
    titles = formation_titles(play.lineup for play in plays)
    pages: dict[str, list[Play]] = {}
    for play in sorted(
        plays, key=lambda play: (play.special, play.formation, play.side == OFFENSE and play.kind)
    ):
        pages.setdefault("Special" if play.special else titles[play.formation], []).append(play)
    return pages


def call_pages(views: Views) -> Pages:
    """What may be called now. The first page is the call sheet's, with a last down's kicks."""
    guess, plays = None, views.book.plays
    if views.side[0] != OFFENSE:  # their coach may have sent on another unit than the sheet would
        theirs = views.view(0).opponent_playbook.plays.values()
        guess = next(p.id for p in theirs if p.side == OFFENSE and p.unit == views.unit[0])
    futures = views.imagine(guess, rollouts=64)
    futures.step()
    likely = [
        plays[number] for number, _ in Counter(futures.views.called.tolist()).most_common(CARDS)
    ]
    legal = [plays[number] for number in np.flatnonzero(views.legal_calls[0])]
    if views.side[0] == OFFENSE and views.down[0] == views.book.rules.downs:
        kicks = [play for play in legal if play.unit != Unit.SCRIMMAGE and play not in likely]
        likely = (likely[: max(CARDS - len(kicks), 1)] + kicks)[:CARDS]
    if len(legal) <= CARDS:
        return {"Suggested": list(dict.fromkeys(likely + legal))}
    return {"Suggested": likely, **by_formation(legal)}


class Card(Widget):
    def __init__(
        self, rect: Rect, play: Play, action: Callable[[], object], note: str = ""
    ) -> None:
        """`note` goes in a corner of the diagram, and a key that picks it in another."""
        super().__init__(rect)
        self.play, self.action, self.note = play, action, note
        self.key = "", GOLD

    @cached_property
    def _diagram(self) -> Surface:
        image = Surface((self.rect.width, self.rect.height - round(50 * self.u)))
        draw_diagram(image, image.get_rect(), self.play)
        return image

    def paint(self, surface: Surface, is_focused: bool) -> None:
        u, rect, play = self.u, self.rect, self.play
        surface.blit(self._diagram, rect)
        x, room = rect.x + 11 * u, rect.width - 22 * u
        name = GOLD if is_focused else WHITE
        write(surface, play_title(play), 18 * u, name, room=room, midleft=(x, rect.bottom - 33 * u))
        kind = f"{formation_title(play.lineup)} · " * (not play.special) + kind_of(play)
        write(surface, kind, 12 * u, MUTED, room=room, midleft=(x, rect.bottom - 13 * u))
        for text, color, hand in ((*self.key, -1), (self.note, WHITE, 1)):
            if text:
                width = style.tag_rect(text, 18 * u, (0, 0)).width
                x = rect.centerx + hand * ((rect.width - width) / 2 - 8 * u)
                style.tag(surface, text, 18 * u, color, (x, rect.y + 22 * u))

    def press(self) -> None:
        self.action()


class CardScreen(Screen):
    """Pages of cards over the field. It closes before `chosen` gets the play."""

    is_dialog = True

    def __init__(
        self,
        app: "App",
        title: str,
        pages: Pages,
        chosen: Callable[[Play], object],
        more: Callable[[], Actions] | None = None,
        note: Callable[[Play], str] = lambda play: "",
    ) -> None:
        """`more` gives the actions that stand in for Back."""
        super().__init__(app)
        self.title, self.chosen, self.more, self.note = title, chosen, more or super().actions, note
        self.pages = [
            (name, plays[first : first + CARDS])
            for name, plays in pages.items()
            for first in range(0, len(plays), CARDS)
        ]
        self.page = 0

    def _cards(self) -> list[Card]:
        plays = self.pages[self.page][1]
        left, top = 646 - 151.5 * min(len(plays), COLUMNS), 120 if len(plays) > COLUMNS else 240
        return [
            Card(
                self.box(left + 303 * (k % COLUMNS), top + 262 * (k // COLUMNS), 291, 250),
                play,
                partial(self._choose, play),
                self.note(play),
            )
            for k, play in enumerate(plays)
        ]

    def _tabs(self) -> list[Button]:
        """One for each name, as many as fit round the open one. It counts its pages."""
        names, now = [name for name, _ in self.pages], self.pages[self.page][0]
        labels = {name: name for name in names}
        if names.count(now) > 1:
            labels[now] += f"  {self.page - names.index(now) + 1}/{names.count(now)}"
        widths = {name: min(style.font(15).size(labels[name])[0] + 18, 300) for name in labels}
        shown = list(labels) if len(labels) > 1 else []
        while sum(widths[name] + TAB_GAP for name in shown) > TABS_ROOM:
            shown.pop(0 if shown.index(now) > len(shown) / 2 else -1)
        x, tabs = 1244 - sum(widths[name] + TAB_GAP for name in shown), []
        for name in shown:
            is_on = name == now
            page = names.index(name)
            page += is_on * ((self.page - page + 1) % names.count(name))
            place = self.box(x, 78, widths[name], 31)
            tabs.append(Button(place, labels[name], partial(self._turn_to, page), is_on=is_on))
            x += widths[name] + TAB_GAP
        return tabs

    def layout(self) -> None:
        for control in (*self._cards(), *self._tabs()):
            self.add(control)

    def _choose(self, play: Play) -> None:
        self.app.pop()
        self.chosen(play)

    def _turn_to(self, page: int) -> None:
        self.page, self.focus.index = page % len(self.pages), 0
        self.app.sounds.play("tick")
        self.app.relayout()

    def actions(self) -> Actions:
        turning = {
            Command.PREVIOUS: UiAction("Previous page", partial(self._turn_to, self.page - 1)),
            Command.NEXT: UiAction("Next page", partial(self._turn_to, self.page + 1)),
        }
        return (turning if len(self.pages) > 1 else {}) | self.more()

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._turn_to(self.page - event.y)
        return False

    @property
    def _caption(self) -> str:
        return card.play.description if isinstance(card := self.focus.current, Card) else ""

    def draw(self, surface: Surface) -> None:
        if not isinstance(self.app.backdrop, FieldScreen):  # its heading would show under this one
            surface.fill(NIGHT)
        top = round(62 * self.u)
        style.shade(surface, Rect(0, top, surface.width, surface.height - top), NIGHT, 205)
        heading, foot = self.box(40, 74, 270, 36), self.box(40, 642, 1200, 32)
        write_title(surface, self.title, 22 * self.u, heading)
        if caption := self._caption:
            surface.fill(PANEL, foot)
            write_plain(surface, caption, 16 * self.u, WHITE, foot.width, center=foot.center)


class HiddenCardScreen(CardScreen):
    """For one of two players. Each card has a key and there is no cursor, so no pick is seen."""

    def __init__(self, controls: Controls, color: style.Color, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.controls, self.color = controls, color

    def layout(self) -> None:
        self._shown, self._idle = self._cards(), Focus()
        self._idle.controls = [*self._shown, *self._tabs()]
        for control in self._idle.controls:
            control.u = self.u

    def _others(self) -> Actions:
        """All but the cards. On a gamepad, a card's button is not also something else's."""
        taken = {key.value.pad_name for key in CARD_KEYS} if self.controls.on_pad else ()
        return {
            key: each for key, each in super().actions().items() if key.value.pad_name not in taken
        }

    def _own_actions(self) -> Actions:
        cards = zip(CARD_KEYS, self._shown, strict=False)
        picks = {key: UiAction("", card.press) for key, card in cards}
        return picks | {
            key: each for key, each in self._others().items() if self.controls.keys[key]
        }

    def actions(self) -> Actions:
        """What either player may press."""
        return {key: each for key, each in self._others().items() if not self.controls.keys[key]}

    def hints(self) -> list[Hint]:
        return hints_of(self._own_actions(), self.controls, self.color) + super().hints()

    def handle(self, event: Event) -> bool:
        if run_first(self.controls.pressed, self._own_actions()):
            return True
        return self.app.inputs.is_players_key(event)

    @property
    def _caption(self) -> str:
        return "Press the key on a card. Nothing on the screen shows which one you chose."

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        surface.fill(self.color, self.box(26, 78, 6, 30))
        for key, card in zip(CARD_KEYS, self._shown, strict=False):
            card.key = self.controls.name_of(key), self.color
        self._idle.paint_idle(surface)
