"""The editor's first screen: every play and formation, to open, copy, mirror or add to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from rushsim.engine.model.units import OFFENSE
from rushsim.errors import RushsimError
from rushsim.playbook import Formation, Play, Playbook
from rushsim.playbook.editing import starters
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.saving import open_folder, refuse_if_shipped
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.playbook.names import swap_sides
from rushsim.render import Chalkboard, draw_diagram, style
from rushsim.render.diagram import kind_of
from rushsim.render.style import GOLD, PANEL, WHITE, Point, write, write_plain
from rushsim.window.editor.popups import Menu, Question, keep_in_sight
from rushsim.window.editor.screen import EditorScreen
from rushsim.window.places import user_playbook_dir
from rushsim.window.ui.inputs import Command
from rushsim.window.ui.screen import Screen, UiAction
from rushsim.window.ui.widgets import Button, Listing

if TYPE_CHECKING:
    from rushsim.window.app import App

PAGES = ("Offense", "Defense", "Special", "Formations")
Item = Play | Formation


def open_editor(app: "App", play_id: str | None = None) -> None:
    """Show the user's playbook, and over it that play if one is named."""
    folder = user_playbook_dir(app.playbook)
    refuse_if_shipped(folder)
    browser = PlaybookBrowser(app, folder)
    play = browser.playbook.play(play_id) if play_id else None
    app.push(browser)
    if play:
        browser.edit(Draft(browser.playbook, play.id))


def _page_of(play: Play) -> int:
    return PAGES.index("Special") if play.special else play.side


class _ClickTwiceListing(Listing):
    """A click shows a row, and a click on the one that is shown opens it."""

    def click(self, position: Point) -> None:
        chosen, shown = self.chosen, self.index
        self.chosen = lambda index: chosen and index == shown and chosen(index)
        super().click(position)
        self.chosen = chosen


class PlaybookBrowser(Screen):
    title = "Playbook"

    def __init__(self, app: "App", folder: Path) -> None:
        super().__init__(app)
        self.folder = folder
        self.playbook: Playbook = open_folder(folder)
        self.page, self.index = OFFENSE, 0
        self._draft: Draft | None = None  # the one that was opened last

    @property
    def items(self) -> list[Item]:
        if PAGES[self.page] == "Formations":
            return sorted(self.playbook.formations.values(), key=lambda f: (f.unit, f.side))
        return [play for play in self.playbook.plays.values() if _page_of(play) == self.page]

    @property
    def item(self) -> Item:
        return self.items[self.index]

    def layout(self) -> None:
        if self._draft:
            self._take_in(self._draft)
        rows = self.box(60, 146, 440, 510)
        self._items = self.items
        self.index = min(self.index, len(self._items) - 1)
        move = partial(setattr, self, "index")
        self.add(
            _ClickTwiceListing(
                rows,
                len(self._items),
                30 * self.u,
                self._paint_row,
                lambda _: self._open(),
                self.index,
                move,
            )
        )
        for k, name in enumerate(PAGES):
            place = self.box(60 + 103 * k, 104, 131 if k == len(PAGES) - 1 else 99, 34)
            self.add(Button(place, name, partial(self._turn_to, k), is_on=k == self.page))
        new = self.box(1054, 612, 166, 44)
        buttons = {"Edit": self._open, "Copy": self._copy, "Mirror": self._mirror}
        for k, (label, action) in enumerate(buttons.items()):
            self.add(Button(self.box(520 + 178 * k, 612, 166, 44), label, action))
        self.add(Button(new, "New", partial(self._new, new)))

    def _take_in(self, draft: Draft) -> None:
        """Show what has been saved."""
        self._draft, self.playbook = None, draft.saved_playbook
        if play := self.playbook.plays.get(draft.id):
            is_formations = PAGES[self.page] == "Formations"
            self.page = self.page if is_formations else _page_of(play)
            self.index = self.items.index(play.lineup if is_formations else play)

    def _turn_to(self, page: int) -> None:
        self.page, self.index = page % len(PAGES), 0
        self.app.relayout()

    def actions(self) -> dict[Command, UiAction]:
        return {
            Command.PREVIOUS: UiAction("Previous page", lambda: self._turn_to(self.page - 1)),
            Command.NEXT: UiAction("Next page", lambda: self._turn_to(self.page + 1)),
        } | super().actions()

    def edit(self, draft: Draft, at_stance: bool = False) -> None:
        editor = EditorScreen(self.app, draft, self.folder)
        editor.index = 0 if at_stance else editor.index
        self.app.push(editor)
        self._draft = draft

    def _fresh(self) -> tuple[Playbook, Item]:
        """The playbook and the chosen item as they now are, after any work in a text editor."""
        item, playbook = self.item, open_folder(self.folder)
        if isinstance(item, Play):
            return playbook, playbook.play(item.id)
        if item.name not in playbook.formations:
            raise RushsimError(f"Formation {item.name} is no longer in {self.folder}.")
        return playbook, playbook.formations[item.name]

    def _open(self) -> None:
        playbook, item = self._fresh()
        if isinstance(item, Play):
            self.edit(Draft(playbook, item.id))
        else:
            self.edit(starters.open_formation(playbook, item), True)

    def _ask(self, title: str, name: str, start: Callable[[str], Draft]) -> None:
        is_formation = isinstance(self.item, Formation)
        hint = "Letters, digits and hyphens. It becomes the name of the file."
        self.app.push(
            Question(self.app, title, name, lambda text: self.edit(start(text), is_formation), hint)
        )

    def _copy(self) -> None:
        playbook, item = self._fresh()
        start = (
            partial(starters.copy_of, playbook, item)
            if isinstance(item, Play)
            else partial(starters.new_formation, playbook, item)
        )
        self._ask("Name the copy", f"{item.name}-copy", start)

    def _mirror(self) -> None:
        playbook, item = self._fresh()
        start = (
            partial(starters.mirror_of, playbook, item)
            if isinstance(item, Play)
            else partial(starters.new_formation, playbook, item, mirrored=True)
        )
        name = swap_sides(item.name)
        self._ask("Name the mirror image", f"{name}-flipped" if name == item.name else name, start)

    def _new(self, under: Rect) -> None:
        playbook, item = self._fresh()
        plays = [play for play in self._items if isinstance(play, Play)]
        formations = {
            name: formation.description
            for name, formation in playbook.formations.items()
            if not plays
            or (
                formation.side in {p.side for p in plays}
                and formation.unit in {p.unit for p in plays}
            )
        }

        def name_it(name: str) -> None:
            start = starters.new_play if plays else starters.new_formation
            title = f"Name the new {name} play" if plays else "Name the new formation"
            self._ask(title, "", partial(start, playbook, playbook.formations[name]))

        title = "A new play, in which formation?" if plays else "A new formation, starting from"
        current = item.formation if isinstance(item, Play) else item.name
        self.app.push(Menu(self.app, title, formations, name_it, under, current))

    def _is_own(self, item: Item) -> bool:
        return self.playbook.source_at(item.source).name in self.playbook.files

    def _paint_row(self, surface: Surface, row: Rect, index: int) -> None:
        item, u = self._items[index], self.u
        name, kind = (
            (item.id, kind_of(item))
            if isinstance(item, Play)
            else (item.name, SIDE_NAMES[item.side])
        )
        end = write_plain(surface, kind, 13 * u, midright=row.midright)
        text = write(surface, name, 16 * u, WHITE, room=end.x - row.x - 60 * u, midleft=row.midleft)
        if self._is_own(item):
            style.tag(surface, "yours", 11 * u, GOLD, (text.right + 30 * u, row.centery))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        u, item = self.u, self._items[self.index]
        area, foot = self.box(520, 104, 700, 452), self.box(520, 556, 700, 44)
        note = self.box(400, 40, 820, 24)
        write_plain(
            surface, f"Saves to {self.folder}", 14 * u, room=note.width, midright=note.midright
        )
        if isinstance(item, Play):
            draw_diagram(surface, area, item)
        else:
            across, depths = zip(*item.spots, strict=True)
            board = Chalkboard(
                area, min(*depths, 0) - 4, max(*depths, 0) + 4, max(map(abs, across)) + 5
            )
            board.draw_field(surface)
            board.draw_players(surface, item.spots, item.side, item.roles)
        surface.fill(PANEL, foot)
        write_plain(
            surface, item.description, 16 * u, WHITE, foot.width - 20 * u, center=foot.center
        )
        keep_in_sight(self, surface)
