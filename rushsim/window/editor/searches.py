"""Improve and Invent, which search for a better play while the user waits."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from pygame import Rect

from rushsim.engine.model.units import OFFENSE
from rushsim.errors import RushsimError
from rushsim.lab.design.improve import Improvement, improve
from rushsim.lab.design.invent import Invention, invent
from rushsim.plain_text import counted
from rushsim.playbook import Play
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.sketch import Sketch
from rushsim.playbook.editing.starters import clean_name
from rushsim.render.diagram import kind_of
from rushsim.window.editor.popups import NAME_HINT, Menu, Question
from rushsim.window.ui.dialogs import Dialog
from rushsim.window.ui.tasks import Report, progress_to

if TYPE_CHECKING:
    from rushsim.window.app import App

BUDGET = 320_000  # plays; less than at the command line, since someone is waiting
_seeds = count()  # so that Invent finds another play each time


class Searches:
    """`shown` is the opponent on the field. Menus drop from `under`."""

    def __init__(
        self, app: "App", draft: Draft, opponents: Sequence[Play], shown: Play, under: Rect
    ) -> None:
        self.app, self.draft, self.under = app, draft, under
        self.playbook, self.play = draft.runnable()
        self.groups = {"everything": list(opponents), shown.id: [shown]}
        for name_of in (kind_of, lambda play: f"formation {play.formation}"):
            for play in sorted(opponents, key=name_of):
                self.groups.setdefault(name_of(play), []).append(play)

    def _ask_against(self, title: str, search: Callable[[list[Play]], object]) -> None:
        sizes = {name: counted(len(plays), "play") for name, plays in self.groups.items()}
        self.app.push(
            Menu(self.app, title, sizes, lambda name: search(self.groups[name]), self.under)
        )

    def improve(self, apply: Callable[[Sketch], None]) -> None:
        app, sketch = self.app, self.draft.sketch

        def offer(found: Improvement) -> None:
            if not found.is_confirmed:
                app.push(Dialog(app, "No better play found", str(found)))
                return
            choices = {"Apply it": partial(apply, found.sketch), "Leave it": None}
            app.push(Dialog(app, "A better play", str(found), choices))

        def search(opponents: list[Play]) -> None:
            app.wait_for(
                f"Improving {self.draft.id}",
                lambda report: improve(sketch, opponents, BUDGET, progress=progress_to(report)),
                offer,
            )

        self._ask_against("Improve against", search)

    def invent(self, open_draft: Callable[[Draft], object]) -> None:
        formation = self.play.formation
        kinds = ("pass", "run") if self.play.side == OFFENSE else ("defense",)
        choices = {f"A {kind}": (kind, False) for kind in kinds}
        choices |= {f"A {kind} and a formation": (kind, True) for kind in kinds}
        summaries = {
            label: "Every stance is invented too" if is_new else f"From formation {formation}"
            for label, (_, is_new) in choices.items()
        }

        def go(kind: str, new_formation: str | None) -> None:
            search = partial(self._invent, kind, new_formation, open_draft)
            self._ask_against("Invent against", search)

        def named(kind: str, typed: str) -> None:
            if (name := clean_name(typed)) in self.playbook.formations:
                raise RushsimError(f"There is already a formation {name}.")
            go(kind, name)

        def chosen(label: str) -> None:
            kind, is_new = choices[label]
            if is_new:
                title = "Name the new formation"
                self.app.push(Question(self.app, title, "", partial(named, kind), NAME_HINT))
            else:
                go(kind, None)

        self.app.push(Menu(self.app, "Invent", summaries, chosen, self.under))

    def _invent(
        self,
        kind: str,
        new_formation: str | None,
        open_draft: Callable[[Draft], object],
        opponents: list[Play],
    ) -> None:
        app, draft = self.app, self.draft

        def work(report: Report) -> Invention:
            return invent(
                kind,
                None if new_formation else self.play.formation,
                new_formation=new_formation,
                against=",".join(play.id for play in opponents),
                budget=BUDGET,
                seed=next(_seeds),
                playbook=self.playbook,
                progress=progress_to(report),
            )

        def offer(found: Invention) -> None:
            files = found.files if new_formation else draft.unsaved_formation | found.files
            new = Draft(draft.saved_playbook, found.play.id, files)
            title = "A better play" if found.is_confirmed else "A new play"
            choices = {"Open it": partial(open_draft, new), "Leave it": None}
            app.push(Dialog(app, title, str(found), choices))

        app.wait_for(f"Inventing a {kind}", work, offer)
