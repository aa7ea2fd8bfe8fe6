"""What the buttons above the field do: details, trying out and saving."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from rushsim.coach.loading.prepared import PreparedCoach
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import FAMILIES, Play, Playbook, compile_book
from rushsim.playbook.editing import starters
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.sketch import Sketch
from rushsim.playbook.editing.trees import headed, listed
from rushsim.window.editor.popups import NAME_HINT, Menu, Question
from rushsim.window.editor.tools import Action, save_or_ask
from rushsim.window.game.practice import PracticeScreen
from rushsim.window.replay.clips import repetitions
from rushsim.window.replay.viewer import Viewer
from rushsim.window.ui.dialogs import Dialog

if TYPE_CHECKING:
    from rushsim.window.app import App


class Commands:
    """`apply` makes an edit. A menu drops from the rectangle that a command is given."""

    def __init__(
        self, app: "App", draft: Draft, folder: Path, apply: Callable[[Sketch], None]
    ) -> None:
        self.app, self.draft, self.folder, self.apply = app, draft, folder, apply
        self.saved_as: Path | None = None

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
        playbook, play = self.draft.runnable()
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

    def file_menu(self, under: Rect, replace: Callable[[Draft], object]) -> None:
        """`replace` is given a draft to edit and save in place of this one."""
        draft, formation = self.draft, self.draft.saved_play.formation
        choices: dict[str, tuple[str, Action]] = {
            "Save as a new play": (
                f"{draft.id} stays as it was",
                partial(self._save_as, replace),
            ),
            "Save as a new formation": (
                f"With this play. The plays of {formation} stay as they were",
                partial(self._save_as_formation, replace),
            ),
            "Revert": (
                "Back to how it began" if draft.is_new else "Back to what was last saved",
                self._revert,
            ),
        }
        summaries = {label: summary for label, (summary, _) in choices.items()}
        self.app.push(Menu(self.app, "File", summaries, lambda label: choices[label][1](), under))

    def _ask_name(self, title: str, old: str, named: Callable[[str], object]) -> None:
        self.app.push(Question(self.app, title, f"{old}-2", named, NAME_HINT))

    def _save_as(self, replace: Callable[[Draft], object]) -> None:
        _, play = self.draft.runnable()
        start = partial(starters.under_new_name, self.draft)
        self._ask_name("Name the new play", play.name, lambda name: replace(start(name)))

    def _save_as_formation(self, replace: Callable[[Draft], object]) -> None:
        start, old = partial(starters.in_new_formation, self.draft), self.draft.saved_play.formation
        self._ask_name("Name the new formation", old, lambda name: replace(start(name)))

    def _revert(self) -> None:
        self.draft.revert()
        self.app.relayout()

    def save(self, then: Action, replace: Callable[[Draft], object]) -> None:
        draft, app = self.draft, self.app
        _, play = draft.runnable()
        if not draft.unsaved:
            return
        path = self.folder / list(draft.unsaved)[-1]

        def saved() -> None:
            self.saved_as = path
            then()

        write = partial(save_or_ask, app, partial(draft.save, self.folder), saved)
        if draft.unsaved_formation and (others := draft.neighbours):
            text = f"You have changed formation {play.formation}, and so {', '.join(others)} too."
            apart = {"Save as a new formation": partial(self._save_as_formation, replace)}
            choices = {"Save": write, **apart, "Cancel": None}
            app.push(Dialog(app, "Change the other plays?", text, choices))
        else:
            write()
