"""The editor's first screen: every play and formation, to open, add to or put in order."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.engine.model.units import OFFENSE
from rushsim.errors import RushsimError
from rushsim.playbook import Formation, Play, Playbook, PlaybookError
from rushsim.playbook.editing import filing, starters
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.filing import Item
from rushsim.playbook.editing.saving import (
    TRASH,
    Changes,
    Files,
    open_folder,
    refuse_if_shipped,
    save_files,
)
from rushsim.playbook.editing.sheet import SheetDraft
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.playbook.names import swap_sides
from rushsim.render import Chalkboard, draw_diagram, style
from rushsim.render.diagram import kind_of
from rushsim.render.style import GOLD, PANEL, WHITE, Point, write, write_plain
from rushsim.window.editor.book.mending_screen import MendingScreen
from rushsim.window.editor.book.sheet_screen import SheetScreen
from rushsim.window.editor.popups import NAME_HINT, Menu, Question
from rushsim.window.editor.screen import EditorScreen
from rushsim.window.editor.tools import Tool, side_by_side
from rushsim.window.places import user_playbook_dir
from rushsim.window.playbooks import begin_own_book
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import Screen, UiAction
from rushsim.window.ui.widgets import Button, Listing

if TYPE_CHECKING:
    from rushsim.window.app import App

PAGES = ("Offense", "Defense", "Special", "Formations")


def open_editor(app: "App", play_id: str | None = None) -> None:
    """Show the user's playbook, once it loads, and over it that play if one is named."""
    folder = user_playbook_dir(app.playbook)
    refuse_if_shipped(folder)
    begin_own_book(folder)
    try:
        browser = PlaybookBrowser(app, folder)
    except PlaybookError:
        app.push(MendingScreen(app, folder, partial(open_editor, app, play_id)))
        return
    app.push(browser)
    if play_id:
        browser.show(browser.playbook.play(play_id))
        browser.open_item()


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
        self._is_stale = False  # whether the folder may have changed since it was read
        self._undoing: list[tuple[Changes, Files]] = []  # each with the files that it expects

    @property
    def items(self) -> list[Item]:
        if PAGES[self.page] == "Formations":
            return sorted(self.playbook.formations.values(), key=lambda f: (f.unit, f.side))
        return [play for play in self.playbook.plays.values() if _page_of(play) == self.page]

    @property
    def item(self) -> Item:
        return self.items[self.index]

    def layout(self) -> None:
        rows = self.box(60, 146, 440, 510)
        self._items = self.items
        self.index = min(self.index, len(self._items) - 1)
        self.add(
            _ClickTwiceListing(
                rows,
                len(self._items),
                30 * self.u,
                self._paint_row,
                lambda _: self.open_item(),
                self.index,
                self._point_at,
            )
        )
        for k, name in enumerate(PAGES):
            place = self.box(60 + 103 * k, 104, 131 if k == len(PAGES) - 1 else 99, 34)
            self.add(Button(place, name, partial(self._turn_to, k), is_on=k == self.page))
        *places, new = side_by_side(self.box(520, 612, 700, 44), [1] * 6, 3 * self.u)
        buttons = {"Edit": self.open_item, "Copy": self._copy, "Mirror": self._mirror}
        buttons |= {"Rename": self._rename, "Delete": self._delete}
        *_, self._rename_button, self._delete_button = (
            self.add(Tool(place, label, action))
            for place, (label, action) in zip(places, buttons.items(), strict=True)
        )
        self.add(Tool(new, "New", partial(self._new, new)))
        undo, sheet = side_by_side(self.box(1010, 36, 210, 34), [2, 3], self.u)
        self.add(Tool(undo, "Undo", self._undo if self._undoing else None))
        self.add(Tool(sheet, "Call sheet", self._edit_sheet))
        self._point_at(self.index)

    def _point_at(self, index: int) -> None:
        self.index, item = index, self._items[index]
        is_own = filing.is_own(self.playbook, item)
        self._rename_button.color = self._delete_button.color = WHITE if is_own else style.EDGE
        is_replacing = is_own and filing.is_built_in(self.playbook, item)
        self._delete_button.label = "Revert" if is_replacing else "Delete"

    def show(self, item: Item) -> None:
        self.page = _page_of(item) if isinstance(item, Play) else PAGES.index("Formations")
        self.index = self.items.index(item)

    def _read_again(self) -> None:
        """Turn to whatever is new, or else stay on the same item."""
        before, item = self.playbook, self.item
        self.playbook = playbook = open_folder(self.folder)
        plays = [play for key, play in playbook.plays.items() if key not in before.plays]
        lineups = [
            each for key, each in playbook.formations.items() if key not in before.formations
        ]
        new: list[Item] = [*plays, *lineups] if isinstance(item, Play) else [*lineups, *plays]
        same = [each for each in self.items if filing.name_of(each) == filing.name_of(item)]
        if new or same:
            self.show((new or same)[0])
        self.app.relayout()

    def handle(self, event: Event) -> bool:
        self._is_stale |= event.type == pygame.WINDOWFOCUSGAINED  # perhaps from a text editor
        return False

    def update(self, seconds: float) -> None:
        if self._is_stale:
            self._is_stale = False
            try:
                self._read_again()
            except PlaybookError:
                self.app.push(MendingScreen(self.app, self.folder, partial(open_editor, self.app)))
                self.app.remove(self)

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

    def _fresh(self) -> tuple[Playbook, Item]:
        """The playbook and the chosen item as they now are, after any work in a text editor."""
        self._is_stale = True  # whatever is done with them
        item, playbook = self.item, open_folder(self.folder)
        if isinstance(item, Play):
            return playbook, playbook.play(item.id)
        if item.name not in playbook.formations:
            raise RushsimError(f"Formation {item.name} is no longer in {self.folder}.")
        return playbook, playbook.formations[item.name]

    def open_item(self) -> None:
        playbook, item = self._fresh()
        if isinstance(item, Play):
            self.edit(Draft(playbook, item.id))
        else:
            self.edit(starters.open_formation(playbook, item), True)

    def _ask(self, title: str, name: str, start: Callable[[str], Draft]) -> None:
        is_formation = isinstance(self.item, Formation)
        self.app.push(
            Question(
                self.app, title, name, lambda text: self.edit(start(text), is_formation), NAME_HINT
            )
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

    def _edit_sheet(self) -> None:
        playbook, _ = self._fresh()
        self.app.push(SheetScreen(self.app, SheetDraft(playbook), self.folder))

    def _rename(self) -> None:
        playbook, item = self._fresh()
        filing.check_is_own(playbook, item, "renamed")

        def rename(typed: str) -> None:
            refiling = filing.renamed(playbook, item, typed)
            if refiling.notes:
                self._confirm("Rename", item, playbook, refiling, refiling.notes)
            else:
                self._refile(playbook, refiling.changes)

        title = f"Rename {filing.name_of(item)}"
        self.app.push(Question(self.app, title, item.name, rename, NAME_HINT))

    def _delete(self) -> None:
        playbook, item = self._fresh()
        refiling, is_replacing = filing.deleted(playbook, item), filing.is_built_in(playbook, item)
        notes = ["The built-in one comes back."] * is_replacing + refiling.notes
        notes.append(f"What is removed is kept under {TRASH}, in the playbook's folder.")
        self._confirm("Revert" if is_replacing else "Delete", item, playbook, refiling, notes)

    def _confirm(
        self, verb: str, item: Item, playbook: Playbook, refiling: filing.Refiling, notes: list[str]
    ) -> None:
        choices = {f"{verb} it": partial(self._refile, playbook, refiling.changes), "Cancel": None}
        title = f"{verb} {filing.name_of(item)}?"
        self.app.push(Dialog(self.app, title, "\n".join(notes), choices))

    def _refile(self, playbook: Playbook, changes: Changes) -> None:
        before = playbook.files
        after = save_files(self.folder, changes, before, back_up=True).files
        self._undoing.append(({name: before.get(name) for name in changes}, after))

    def _undo(self) -> None:
        """The last renaming, deleting or reverting, unless its files have been edited since."""
        self._is_stale = True
        save_files(self.folder, *self._undoing.pop())

    def _paint_row(self, surface: Surface, row: Rect, index: int) -> None:
        item, u = self._items[index], self.u
        name, kind = (
            (item.id, kind_of(item))
            if isinstance(item, Play)
            else (item.name, SIDE_NAMES[item.side])
        )
        end = write_plain(surface, kind, 13 * u, midright=row.midright)
        text = write(surface, name, 16 * u, WHITE, room=end.x - row.x - 60 * u, midleft=row.midleft)
        if filing.is_own(self.playbook, item):
            style.tag(surface, "yours", 11 * u, GOLD, (text.right + 30 * u, row.centery))

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        u, item = self.u, self._items[self.index]
        area, foot = self.box(520, 104, 700, 452), self.box(520, 556, 700, 44)
        note = self.box(260, 40, 734, 28)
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
