"""What the buttons above the field do: details, improving, trying out and saving."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.engine.model.units import OFFENSE
from rushsim.errors import RushsimError
from rushsim.lab.design.improve import Improvement, improve
from rushsim.playbook import FAMILIES, Play, Playbook, compile_book
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.saving import ChangedOnDiskError
from rushsim.playbook.editing.sketch import Sketch
from rushsim.playbook.editing.trees import headed, listed
from rushsim.render.diagram import kind_of
from rushsim.window.editor.popups import Menu, Question
from rushsim.window.game.practice import PracticeScreen
from rushsim.window.replay.clips import repetitions
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.tasks import Report

if TYPE_CHECKING:
    from rushsim.window.app import App


BUDGET = 320_000  # plays; less than at the command line, since someone is waiting


class Commands:
    """`apply` makes an edit. A menu drops from the rectangle that a command is given."""

    def __init__(
        self, app: "App", draft: Draft, folder: Path, apply: Callable[[Sketch], None]
    ) -> None:
        self.app, self.draft, self.folder, self.apply = app, draft, folder, apply
        self.saved_as: Path | None = None

    def _runnable(self) -> tuple[Playbook, Play]:
        if not self.draft.playbook or not self.draft.play:
            problem = self.draft.faults[0].problem
            raise RushsimError(
                f"The play has a problem to fix first.\n{problem.cause} {problem.fix}"
            )
        return self.draft.playbook, self.draft.play

    def details(self, under: Rect) -> None:
        app, sketch = self.app, self.draft.sketch
        tree, lineup = sketch.tree, sketch.lineup_tree

        def put(key: str, value: object) -> None:
            self.apply(sketch.with_tree(headed(tree, key, value)))

        def tag(text: str) -> None:
            put("tags", text.replace(",", " ").split())

        def describe_formation(text: str) -> None:
            self.apply(sketch.with_lineup(headed(lineup, "description", text)))

        now = {"Description": tree.get("description"), "Tags": ", ".join(listed(tree.get("tags")))}
        now |= {"Family": tree["family"]} if tree.get("family") else {}
        now |= {"Formation": lineup.get("description")}
        hint = "The call sheet picks plays by tag: quick, middle, deep, screen, inside, outside…"
        screens: dict[str, Callable[[str], Menu | Question]] = {
            "Description": lambda text: Question(
                app, "Description", text, partial(put, "description")
            ),
            "Tags": lambda text: Question(app, "Tags", text, tag, hint),
            "Family": lambda text: Menu(
                app, "Family", dict.fromkeys(FAMILIES, ""), partial(put, "family"), under, text
            ),
            "Formation": lambda text: Question(
                app, "The formation's description", text, describe_formation
            ),
        }
        shown = {key: text or "none" for key, text in now.items()}
        app.push(
            Menu(app, "Details", shown, lambda key: app.push(screens[key](now[key] or "")), under)
        )

    def _matchup(self, opponent: Play) -> tuple[Playbook, str, str]:
        playbook, play = self._runnable()
        offense, defense = (play, opponent) if play.side == OFFENSE else (opponent, play)
        return playbook, offense.id, defense.id

    def watch(self, opponent: Play) -> None:
        """The very plays that the figures count."""
        playbook, offense, defense = self._matchup(opponent)
        coaches = PreparedCoach(), PreparedCoach()
        clips = repetitions(compile_book(playbook), coaches, offense, defense)
        self.app.push(Viewer(self.app, clips))

    def practise(self, opponent: Play) -> None:
        self.app.push(PracticeScreen(self.app, *self._matchup(opponent)))

    def improve(self, opponents: Sequence[Play], shown: Play, under: Rect) -> None:
        self._runnable()
        groups = {"everything": list(opponents), shown.id: [shown]}
        for name_of in (kind_of, lambda play: f"formation {play.formation}"):
            for play in sorted(opponents, key=name_of):
                groups.setdefault(name_of(play), []).append(play)
        sizes = {name: f"{len(g)} plays" if len(g) > 1 else "1 play" for name, g in groups.items()}
        self.app.push(
            Menu(self.app, "Improve against", sizes, lambda name: self._search(groups[name]), under)
        )

    def _search(self, opponents: list[Play]) -> None:
        sketch = self.draft.sketch

        def work(report: Report) -> Improvement:
            return improve(
                sketch,
                opponents,
                BUDGET,
                progress=lambda text, done, total: report(text, done / total),
            )

        def offer(found: Improvement) -> None:
            if not found.is_confirmed:
                self.app.push(Dialog(self.app, "No better play found", str(found)))
                return
            choices = {"Apply it": partial(self.apply, found.sketch), "Leave it": None}
            self.app.push(Dialog(self.app, "A better play", str(found), choices))

        self.app.wait_for(f"Improving {self.draft.id}", work, offer)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        """`then` runs only if it gets saved."""
        draft, app = self.draft, self.app
        _, play = self._runnable()

        def write(overwrite: bool = False) -> None:
            try:
                draft.save(self.folder, overwrite)
            except ChangedOnDiskError as error:
                choices = {"Leave it as it is": None, "Overwrite it": partial(write, True)}
                app.push(Dialog(app, "Changed on disk", str(error), choices))
                return
            self.saved_as = self.folder / name
            app.relayout()
            then()

        if not draft.unsaved:
            return
        name = list(draft.unsaved)[-1]
        if draft.formation_file in draft.unsaved and (others := draft.neighbours):
            text = f"You have changed formation {play.formation}, and so {', '.join(others)} too."
            app.push(Dialog(app, "Change the other plays?", text, {"Save": write, "Cancel": None}))
        else:
            write()

    def confirm_closing(self, close: Callable[[], object]) -> None:
        choices = {"Save": partial(self.save, close)} if self.draft.play else {}
        text = f"{self.draft.id} has changes that are not saved."
        self.app.push(
            Dialog(
                self.app,
                "Unsaved changes",
                text,
                {**choices, "Keep editing": None, "Discard them": close},
            )
        )
