"""Picking a play from cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import Event, Rect, Surface

from rushsim.coach.views import Views
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import Play
from rushsim.render import draw_diagram, style
from rushsim.render.diagram import kind_of
from rushsim.render.style import GOLD, MUTED, NIGHT, PANEL, WHITE, write, write_plain, write_title
from rushsim.window.ui.inputs import Command
from rushsim.window.ui.screen import Screen, UiAction
from rushsim.window.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from rushsim.window.app import App

COLUMNS, CARDS, TABS = 4, 8, 7
Pages = Mapping[str, Sequence[Play]]


def by_formation(plays: Iterable[Play]) -> dict[str, list[Play]]:
    pages: dict[str, list[Play]] = {}
    for play in sorted(
        plays, key=lambda play: (play.special, play.formation, play.side == OFFENSE and play.kind)
    ):
        pages.setdefault("special" if play.special else play.formation, []).append(play)
    return pages


def call_pages(views: Views) -> Pages:
    """What may be called now, after a page of what the call sheet would call."""
    futures, plays = views.imagine(rollouts=64), views.book.plays
    futures.step()
    likely = [
        plays[number] for number, _ in Counter(futures.views.called.tolist()).most_common(CARDS)
    ]
    legal = [plays[number] for number in np.flatnonzero(views.legal_calls[0])]
    if len(legal) <= CARDS:
        return {"suggested": list(dict.fromkeys(likely + legal))}
    return {"suggested": likely, **by_formation(legal)}


def title_of(play: Play) -> str:
    return play.name.replace("-", " ").title()


class Card(Widget):
    def __init__(self, rect: Rect, play: Play, action: Callable[[], object]) -> None:
        super().__init__(rect)
        self.play, self.action = play, action

    @cached_property
    def _diagram(self) -> Surface:
        image = Surface((self.rect.width, self.rect.height - round(44 * self.u)))
        draw_diagram(image, image.get_rect(), self.play)
        return image

    def paint(self, surface: Surface, is_focused: bool) -> None:
        u, rect, play = self.u, self.rect, self.play
        surface.blit(self._diagram, rect)
        y, kind = rect.bottom - 22 * u, f"{play.formation} · " * (not play.special) + kind_of(play)
        detail = write(
            surface,
            kind,
            12 * u,
            MUTED,
            room=0.45 * rect.width,
            midright=(rect.right - 10 * u, y + u),
        )
        room = detail.x - rect.x - 16 * u
        write(
            surface,
            title_of(play),
            18 * u,
            GOLD if is_focused else WHITE,
            room=room,
            midleft=(rect.x + 11 * u, y),
        )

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
        more: Callable[[], dict[Command, UiAction]] | None = None,
    ) -> None:
        """`more` gives the actions that stand in for Back."""
        super().__init__(app)
        self.title, self.chosen, self.more = title, chosen, more or super().actions
        self.pages = [
            (
                name.title() + (f" {first // CARDS + 1}" if len(plays) > CARDS else ""),
                plays[first : first + CARDS],
            )
            for name, plays in pages.items()
            for first in range(0, len(plays), CARDS)
        ]
        self.page = 0

    def layout(self) -> None:
        plays = self.pages[self.page][1]
        left, top = 646 - 151.5 * min(len(plays), COLUMNS), 120 if len(plays) > COLUMNS else 240
        for k, play in enumerate(plays):
            row, column = divmod(k, COLUMNS)
            place = self.box(left + 303 * column, top + 262 * row, 291, 250)
            self.add(Card(place, play, partial(self._choose, play)))
        first = max(min(self.page - TABS // 2, len(self.pages) - TABS), 0)
        shown = self.pages[first : first + TABS] if len(self.pages) > 1 else []
        for k, (name, _) in enumerate(shown):
            place = self.box(1244 - 122 * (len(shown) - k), 74, 118, 36)
            self.add(
                Button(place, name, partial(self._turn_to, first + k), is_on=first + k == self.page)
            )

    def _choose(self, play: Play) -> None:
        self.app.pop()
        self.chosen(play)

    def _turn_to(self, page: int) -> None:
        self.page, self.focus.index = page % len(self.pages), 0
        self.app.sounds.play("tick")
        self.app.relayout()

    def actions(self) -> dict[Command, UiAction]:
        turning = {
            Command.PREVIOUS: UiAction("Previous page", partial(self._turn_to, self.page - 1)),
            Command.NEXT: UiAction("Next page", partial(self._turn_to, self.page + 1)),
        }
        return (turning if len(self.pages) > 1 else {}) | self.more()

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._turn_to(self.page - event.y)
        return False

    def draw(self, surface: Surface) -> None:
        top = round(62 * self.u)
        style.shade(surface, Rect(0, top, surface.width, surface.height - top), NIGHT, 205)
        heading, foot = self.box(40, 74, 340, 36), self.box(40, 642, 1200, 32)
        write_title(surface, self.title, 24 * self.u, heading)
        if isinstance(card := self.focus.current, Card):
            surface.fill(PANEL, foot)
            write_plain(
                surface, card.play.description, 16 * self.u, WHITE, foot.width, center=foot.center
            )
