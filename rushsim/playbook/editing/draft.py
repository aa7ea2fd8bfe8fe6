"""A play being edited: the text of its file and of its formation's, with undo and problems."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rushsim.errors import RushsimError
from rushsim.playbook import Play, Playbook, PlaybookError, Problem
from rushsim.playbook.editing import mirroring
from rushsim.playbook.editing.history import History
from rushsim.playbook.editing.rewriting import rewritten, tree_of
from rushsim.playbook.editing.saving import save_files
from rushsim.playbook.editing.sketch import Sketch
from rushsim.playbook.editing.trees import Node, outline, path_of
from rushsim.playbook.files.documents import Document, Source
from rushsim.playbook.plans.scope import Library


class Texts(NamedTuple):
    formation: bytes
    play: bytes


class PlanProblem(NamedTuple):
    """A problem, and the boxes of the plans' graphs that it is about, each with its role."""

    problem: Problem
    places: list[tuple[str, Node]]


class Draft:
    """`new` holds files that `playbook` does not have yet, by their names in it."""

    def __init__(
        self, playbook: Playbook, play_id: str, new: Mapping[str, bytes] | None = None
    ) -> None:
        whole = playbook.with_files(new) if new else playbook
        self.saved_play = play = whole.play(play_id)
        self.saved_playbook, self._new = playbook, set(new or ())
        self._seen = dict(playbook.files)
        sources = whole.source_at(play.lineup.source), whole.source_at(play.source)
        self.formation_file, self.play_file = self._names = [source.name for source in sources]
        self._saved = Texts(*(source.content for source in sources))
        self._history = History(self._saved)
        self._opened, self._library = play, Library(whole.routes, whole.zones)
        self._read()

    @property
    def id(self) -> str:
        return self._opened.id

    @property
    def texts(self) -> Texts:
        return self._history.now

    @property
    def play(self) -> Play | None:
        """None while there are problems."""
        return self.playbook.plays[self.id] if self.playbook else None

    @property
    def is_new(self) -> bool:
        return self.play_file in self._new

    @property
    def unsaved(self) -> dict[str, bytes]:
        """The files that saving would write."""
        files = zip(self._names, self.texts, self._saved, strict=True)
        return {name: text for name, text, saved in files if text != saved or name in self._new}

    @property
    def unsaved_formation(self) -> dict[str, bytes]:
        return {name: text for name, text in self.unsaved.items() if name == self.formation_file}

    @property
    def neighbours(self) -> list[str]:
        """The formation's other plays."""
        plays = self.saved_playbook.plays.values()
        return [p.id for p in plays if p.formation == self._opened.formation and p.id != self.id]

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def runnable(self) -> tuple[Playbook, Play]:
        if not self.playbook:
            problem = self.faults[0].problem
            cause = "The play has a problem to fix first."
            raise RushsimError(f"{cause}\n{problem.cause} {problem.fix}")
        return self.playbook, self.playbook.plays[self.id]

    def change(self, sketch: Sketch) -> None:
        """Make the files say what the sketch does, as one step to undo."""
        formation, play = self.texts
        if sketch.lineup_tree != self.sketch.lineup_tree:
            formation = rewritten(formation, sketch.lineup_tree)
        elif sketch.tree == self.sketch.tree:
            return
        self._history.add(Texts(formation, rewritten(play, sketch.tree)))
        self._read()

    def revert(self) -> None:
        """Go back to what was last saved, as one step to undo."""
        self._history.add(self._saved)
        self._read()

    def undo(self) -> None:
        self._history.undo()
        self._read()

    def redo(self) -> None:
        self._history.redo()
        self._read()

    def save(self, folder: Path, overwrite: bool = False) -> None:
        """Raises `ChangedOnDiskError` unless told to overwrite."""
        if not (play := self.play):
            raise RushsimError(f"The play cannot be saved yet. {self.faults[0].problem.cause}")
        files = self.unsaved
        self.saved_playbook = save_files(folder, files, None if overwrite else self._seen)
        self._seen |= files
        self._saved, self._new, self.saved_play = self.texts, set(), play

    def _read(self) -> None:
        texts, opened = self.texts, self._opened
        lineup_tree, tree = (tree_of(text)[0] for text in texts)
        self.sketch = Sketch(opened, self._library, tree, lineup_tree)
        if lineup_tree.get("mirror"):
            self.sketch = self.sketch.with_lineup(mirroring.formation_tree(opened.lineup))
        if tree.get("mirror"):
            self.sketch = self.sketch.with_tree(mirroring.play_tree(opened, tree, self._library))
        self.playbook: Playbook | None = None
        self.faults: list[PlanProblem] = []
        try:
            self.playbook = self.saved_playbook.with_files(
                self.unsaved | {self.play_file: texts.play}
            )
        except PlaybookError as error:
            self.faults = [
                PlanProblem(problem, self._places_of(problem)) for problem in error.problems
            ]

    def _places_of(self, problem: Problem) -> list[tuple[str, Node]]:
        """The boxes that start on the problem's line, or else on the nearest line above."""
        if problem.file not in self._names:
            return []
        is_stance, sketch = problem.file == self.formation_file, self.sketch
        text = self.texts.formation if is_stance else self.texts.play
        document = Document(Source("", "", text), *tree_of(text))
        lines = {
            (role, node): document.line(path_of(document.data, node.address))
            for role in sketch.formation.roles
            for node in outline(sketch.tree, role)
            if (node.kind == "stance") == is_stance and "players" in document.data
        }
        nearest = max((line for line in lines.values() if line <= problem.line), default=None)
        return [place for place, line in lines.items() if line == nearest]
