"""The editor: one player's plan on the left, the field in the middle and results on the right."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from rushsim.errors import RushsimError
from rushsim.lab.design.matchups import opponents_of
from rushsim.playbook import Play
from rushsim.playbook.editing import arranging
from rushsim.playbook.editing.arranging import Change
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.sketch import Handle, Sketch
from rushsim.playbook.editing.trees import Node, outline
from rushsim.render import style
from rushsim.render.style import GOLD, MINT, MUTED, NIGHT, ORANGE, PANEL, Color
from rushsim.window.editor import captions
from rushsim.window.editor.board import Board, Drag
from rushsim.window.editor.commands import Commands
from rushsim.window.editor.fields import PlanOwner
from rushsim.window.editor.form_panel import FieldWidget, FormPanel
from rushsim.window.editor.forms import new_step, rows_of
from rushsim.window.editor.graph import ROW, Graph
from rushsim.window.editor.popups import Menu
from rushsim.window.editor.results import LiveResults, ResultsPanel
from rushsim.window.editor.searches import Searches
from rushsim.window.editor.tools import Action, EditingScreen, Tool, scroll, side_by_side
from rushsim.window.ui.keys import Command
from rushsim.window.ui.screen import BAR, UiAction

if TYPE_CHECKING:
    from rushsim.window.app import App

TOP, LEFT, RIGHT, MARGIN = 54, 340, 320, 10  # layout units
FEWEST_BOXES = 5  # that the graph has room for


class EditorScreen(EditingScreen):
    def __init__(self, app: "App", draft: Draft, folder: Path) -> None:
        super().__init__(app)
        assert draft.playbook
        self.draft = draft
        self.commands = Commands(app, draft, folder, self.apply)
        self.results = LiveResults(app, opponents_of(draft.playbook, draft.saved_play))
        self.board = Board(draft.sketch)
        self.slot, self.index = 0, 1  # the chosen player, and the chosen box of his plan
        self._opponent = self._graph_top = self._form_top = 0
        self._pointer = (0, 0)

    @property
    def role(self) -> str:
        return self.draft.sketch.formation.roles[self.slot]

    @property
    def node(self) -> Node:
        nodes = outline(self.draft.sketch.tree, self.role)
        return nodes[min(self.index, len(nodes) - 1)]

    @property
    def opponent(self) -> Play | None:
        return self.results.opponents[self._opponent] if self.results.opponents else None

    def choose(self, role: str, node: Node | None = None) -> None:
        """With no box given: his last step that has a point, or else his first."""
        sketch = self.draft.sketch
        nodes = outline(sketch.tree, role)
        node = node or next((h.node for h in sketch.handles[::-1] if h.role == role), nodes[1])
        self.slot = sketch.formation.roles.index(role)
        self._show(nodes.index(node))

    def _show(self, index: int) -> None:
        self.index, self._form_top = index, 0
        self._graph_top = self.graph.first
        self.app.relayout()

    def apply(self, sketch: Sketch) -> None:
        role = self.role
        try:
            self.draft.change(sketch)
        finally:
            roles = self.draft.sketch.formation.roles
            self.slot = roles.index(role) if role in roles else self.slot
            self.app.relayout()

    def _arrange(self, change: Change) -> None:
        self.draft.change(self.draft.sketch.with_tree(change[0]))
        self.choose(self.role, change[1])

    @property
    def unsaved(self) -> str:
        return self.draft.id if self.draft.unsaved else ""

    @property
    def can_save(self) -> bool:
        return self.draft.play is not None

    def save(self, then: Action = lambda: None) -> None:
        self.commands.save(then, self._save_instead)

    def _open(self, draft: Draft) -> "EditorScreen":
        self.app.push(editor := EditorScreen(self.app, draft, self.commands.folder))
        return editor

    def _open_beside(self, draft: Draft) -> None:
        """This play stays open under it while it has changes."""
        self._open(draft)
        if not self.unsaved:
            self.app.remove(self)

    def _save_instead(self, draft: Draft) -> None:
        editor = self._open(draft)
        editor.slot, editor.index = self.slot, self.index
        self.app.remove(self)
        try:
            editor.save()
        except RushsimError as error:  # the name was good, so its question must close
            self.app.complain(error)

    def travel(self, is_back: bool) -> None:
        (self.draft.undo if is_back else self.draft.redo)()
        self.app.relayout()

    def layout(self) -> None:
        u, (width, height) = self.u, self.app.surface.size
        top, margin = round(TOP * u), round(MARGIN * u)
        height -= round(BAR * u) + top
        self._left = left = Rect(0, top, LEFT * u, height)
        right = Rect(width - round(RIGHT * u), top, round(RIGHT * u), height)
        self.board.area, self.board.u = Rect(left.right, top, right.x - left.right, height), u
        self.board.sketch, self.board.drag = self.draft.sketch, None
        self._faulty = [place for fault in self.draft.faults for place in fault.places]
        self._lay_out_plan(left.inflate(-2 * margin, -2 * margin))
        self.panel = ResultsPanel(
            right, u, self.results, self.draft.saved_play, self._opponent, self._watch
        )
        self.panel.listing.moved = partial(setattr, self, "_opponent")
        self.add(self.panel.listing)
        self._lay_out_top(Rect(width - 630 * u, margin, 620 * u, 34 * u))
        for control in self.form.controls(self, self.apply):  # last, as their number changes
            self.add(control)

    def _lay_out_top(self, area: Rect) -> None:
        draft, commands, opponent = self.draft, self.commands, self.opponent
        places = side_by_side(area, [3.2, 3.2, 4, 4.6, 4, 3.6, 2.8, 3.6], self.u)
        undo, redo, details, improve, invent, practise, file, save = places
        self._title = Rect(14 * self.u, area.y, area.x - 30 * self.u, area.height)
        self.undo_and_redo(undo, redo, draft.can_undo, draft.can_redo)
        self.add(Tool(details, "Details", partial(commands.details, details)))
        self.add(Tool(improve, "Improve", partial(self._improve, improve) if opponent else None))
        can_invent = opponent and not draft.saved_play.special
        self.add(Tool(invent, "Invent", partial(self._invent, invent) if can_invent else None))
        self.add(Tool(practise, "Try it", self._practise if opponent else None))
        self.add(Tool(file, "File", partial(commands.file_menu, file, self._save_instead)))
        self.save_button(save)

    def _lay_out_plan(self, area: Rect) -> None:
        u, sketch, role, node = self.u, self.draft.sketch, self.role, self.node
        roles, faulty = sketch.formation.roles, {role for role, _ in self._faulty}
        most = round((area.height / u - 84) * 0.55 / ROW)
        rows = min(max(len(outline(sketch.tree, role)), FEWEST_BOXES), most)
        graph = Rect(area.x, area.y + 72 * u, area.width, rows * round(ROW * u))
        marked = [each for whose, each in self._faulty if whose == role]
        self.graph = self.add(Graph(graph, u, sketch, role, self.index, marked, self._show))
        self.graph.reveal(self._graph_top)
        tabs = side_by_side(
            Rect(area.topleft, (area.width, 29 * u)), [len(r[:5]) + 2 for r in roles], u
        )
        for place, each in zip(tabs, roles, strict=True):
            tab = self.add(Tool(place, each, partial(self.choose, each), each == role))
            tab.color = ORANGE if each in faulty else tab.color
        tools = Rect(area.x, area.y + 37 * u, area.width, 28 * u)
        step, branch, *others = side_by_side(tools, [4.2, 5.4, 2.6, 3.6, 4], u)
        self.add(Tool(step, "+ Step", partial(self._add_step, step)))
        can_branch = arranging.additions(sketch, role, node)
        self.add(
            Tool(branch, "+ Branch", partial(self._add_branch, branch) if can_branch else None)
        )
        changes = {
            "Up": arranging.shifted(sketch.tree, role, node, -1),
            "Down": arranging.shifted(sketch.tree, role, node, 1),
            "Delete": arranging.deleted(sketch.tree, role, node),
        }
        for place, (label, change) in zip(others, changes.items(), strict=True):
            self.add(Tool(place, label, partial(self._arrange, change) if change else None))
        form = Rect(area.x, graph.bottom + 18 * u, area.width, 0)
        form.height = self._left.bottom - form.y
        self.form = FormPanel(form, u, rows_of(PlanOwner(sketch, role), node), self._form_top)

    def _add_step(self, under: Rect) -> None:
        sketch, role = self.draft.sketch, self.role

        def add(verb: str) -> None:
            step = new_step(PlanOwner(sketch, role), verb)
            self._arrange(arranging.add_step(sketch.tree, role, self.node, step))

        self.app.push(Menu(self.app, "Add a step", arranging.verbs_for(sketch, role), add, under))

    def _add_branch(self, under: Rect) -> None:
        found = arranging.additions(self.draft.sketch, self.role, self.node)
        summaries = {name: summary for name, (summary, _) in found.items()}
        self.app.push(
            Menu(self.app, "Add", summaries, lambda name: self._arrange(found[name][1]()), under)
        )

    def _watch(self, index: int) -> None:
        self.commands.watch(self.results.opponents[index])

    def _searches(self, under: Rect) -> Searches:
        opponents = self.results.opponents
        return Searches(self.app, self.draft, opponents, opponents[self._opponent], under)

    def _improve(self, under: Rect) -> None:
        self._searches(under).improve(self.apply)

    def _invent(self, under: Rect) -> None:
        self._searches(under).invent(self._open_beside)

    def _practise(self) -> None:
        self.commands.practise(self.results.opponents[self._opponent])

    def actions(self) -> dict[Command, UiAction]:
        def turn(by: int) -> None:
            roles = self.draft.sketch.formation.roles
            self.choose(roles[(self.slot + by) % len(roles)])

        return {
            Command.PREVIOUS: UiAction("Previous player", partial(turn, -1)),
            Command.NEXT: UiAction("Next player", partial(turn, 1)),
            Command.BACK: UiAction("Close", self.leave),
        }

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return self._key(event)
        if event.type == pygame.MOUSEWHEEL:
            self._wheel(event.y)
        elif event.type == pygame.MOUSEMOTION:
            self._pointer, listing = event.pos, self.panel.listing
            self.board.follow(event.pos)
            if listing.rect.collidepoint(event.pos) and not self.board.drag:
                row = (event.pos[1] - listing.rect.y) // listing.row_height
                listing.select(listing.first + min(row, listing.shown - 1))
        elif event.type == pygame.MOUSEBUTTONDOWN and self.board.area.collidepoint(event.pos):
            self._press(event.pos, event.button)
        elif (
            event.type == pygame.MOUSEBUTTONUP
            and event.button == pygame.BUTTON_LEFT
            and self.board.drag
        ):
            self.board.follow(event.pos)
            self.apply(self.board.sketch)
        return False

    def _key(self, event: Event) -> bool:
        control, draft = self.focus.current, self.draft
        if self.board.drag:
            if event.key == pygame.K_ESCAPE:
                self.app.relayout()  # which lets go
        elif self.shortcut(event):
            pass
        elif event.key == pygame.K_DELETE:
            if change := arranging.deleted(draft.sketch.tree, self.role, self.node):
                self._arrange(change)
        elif isinstance(control, FieldWidget) and getattr(event, "unicode", "") in ("+", "=", "-"):
            control.turn(-1 if event.unicode == "-" else 1)
        elif isinstance(control, FieldWidget) and event.key in (pygame.K_UP, pygame.K_DOWN):
            return self._scroll_form_under(control, 1 if event.key == pygame.K_DOWN else -1)
        else:
            return False
        return True

    def _scroll_form_under(self, control: FieldWidget, rows: int) -> bool:
        """Bring in the next row when the keys come to the edge of a long form."""
        form, fields = self.form, [c for c in self.focus.controls if isinstance(c, FieldWidget)]
        edge = fields[-1 if rows > 0 else 0]
        if (
            control.rect.y != edge.rect.y
            or not 0 <= form.first + rows <= len(form.rows) - form.shown
        ):
            return False
        self._form_top = form.first + rows
        self.focus.index = (
            len(self.focus.controls) + 2 if rows > 0 else self.focus.controls.index(edge)
        )
        self.app.relayout()
        return True

    def _wheel(self, steps: int) -> None:
        listing = self.panel.listing
        if self.board.area.collidepoint(self._pointer):
            self.board.zoom(steps)
        elif self.graph.rect.collidepoint(self._pointer):
            self.graph.scroll(-steps)
        elif self.form.area.collidepoint(self._pointer):
            self._form_top = self.form.first - steps
            self.app.relayout()
        elif listing.rect.collidepoint(self._pointer):
            scroll(listing, steps)

    def _press(self, pixel: tuple[int, int], button: int) -> None:
        board = self.board
        held = board.under(pixel, self.role, self.node)
        if button == pygame.BUTTON_RIGHT and isinstance(held, Handle):
            self.apply(board.without_point(held) or board.sketch)
        elif button != pygame.BUTTON_LEFT:
            return
        elif held:
            self.choose(*((held.role, held.node) if isinstance(held, Handle) else (held,)))
            board.drag = Drag(held, pixel, board.sketch)
        elif drawn := board.drawn_to(pixel, self.role, self.node):
            board.sketch, place = drawn
            handles = board.sketch.handles_of(self.role, self.node)
            board.drag = Drag(handles[place], pixel, board.sketch)

    def update(self, seconds: float) -> None:
        self.results.update(self.draft.play, self.draft.saved_play)

    def draw(self, surface: Surface) -> None:
        u, draft, board, node = self.u, self.draft, self.board, self.node
        surface.fill(NIGHT)
        surface.fill(PANEL, self._left)
        captions.draw_title(surface, self._title, u, draft)
        board.opponent = self.opponent
        is_pointing = self.app.screen is self and board.area.collidepoint(self._pointer)
        hovered = board.under(self._pointer, self.role, node) if is_pointing else None
        board.draw(surface, self.role, node, {role for role, _ in self._faulty}, hovered)
        if draft.faults:
            faults = sorted(draft.faults, key=lambda fault: (self.role, node) not in fault.places)
            captions.draw_faults(surface, board.area, u, faults)
        else:
            captions.draw_hint(surface, board.area, u, *self._hint())
        form = self.form.area
        surface.fill(style.EDGE, (form.x, form.y - 10 * u, form.width, max(u, 1)))
        self.form.draw(surface)
        self.panel.draw(surface, draft.is_new, bool(draft.faults))

    def _hint(self) -> tuple[str, Color]:
        drag, node = self.board.drag, self.node
        if drag and drag.has_moved and isinstance(drag.held, str):
            return captions.HINTS["stance"], GOLD
        if self.commands.saved_as and not self.draft.unsaved:
            return f"Saved as {self.commands.saved_as}", MINT
        kind = next(
            (each.kind for each in self.board.sketch.handles_of(self.role, node)), node.kind
        )
        return captions.HINTS.get(kind, captions.USUAL_HINT), MUTED
