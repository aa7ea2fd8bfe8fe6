"""A call sheet being edited: the user's rows, which come before those of the built-in books."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from rushsim.engine.model.codes import Fact, Stage, Unit
from rushsim.engine.model.units import OFFENSE
from rushsim.playbook import Playbook, PlaybookError
from rushsim.playbook.editing.history import History
from rushsim.playbook.editing.rewriting import rewritten, tree_of
from rushsim.playbook.editing.saving import Files, save_files
from rushsim.playbook.editing.trees import Tree, listed
from rushsim.playbook.files.documents import Document, Source
from rushsim.playbook.files.folders import identify
from rushsim.playbook.model.call_sheet import ANY, PAGES, CallRow, read_sheet
from rushsim.playbook.names import field_name, plain

USUAL_DOWNS = 4


def file_of(files: Files, shape: str, name: str = "") -> str | None:
    """The name of the file that gives that play or formation, or is the call sheet."""
    keys = {identify(Source(file, file, b""))[:2]: file for file in files}
    return keys.get((shape, name or shape))


def weights_of(call: Any) -> dict[str, str]:
    """A row's patterns with their weights, however it is written."""
    weights: dict[str, str] = {}
    for item in listed(call):
        for pattern, weight in item.items() if isinstance(item, dict) else [(item, "1")]:
            earlier = weights.get(plain(pattern))
            weights[plain(pattern)] = f"{float(earlier) + float(weight):g}" if earlier else weight
    return weights


def call_of(weights: Mapping[str, str], old: Any) -> Any:
    """In the shortest form, unless `old` has weights already."""
    if isinstance(old, dict) or set(weights.values()) != {"1"}:
        return {field_name(pattern): weight for pattern, weight in weights.items()}
    return list(weights) if len(weights) > 1 or isinstance(old, list) else next(iter(weights))


def with_patterns(call: Any, change: Callable[[str], str | None]) -> Any:
    """With each pattern changed, or dropped for None. It is None if no weight is left."""
    before = weights_of(call)
    after = {new: weight for old, weight in before.items() if (new := change(old))}
    if not any(map(float, after.values())):
        return None
    return call if after == before else call_of(after, call)


class SheetLine(NamedTuple):
    row: Tree  # as its file has it
    book: str  # the built-in one that it is from; empty for the user's own


class RowMeaning(NamedTuple):
    shares: dict[str, float]  # by play or tempo, the likeliest first
    mistake: str = ""
    doubt: str = ""


class SheetDraft:
    def __init__(self, playbook: Playbook) -> None:
        self.playbook, self._seen = playbook, dict(playbook.files)
        self.file = file_of(playbook.files, "call-sheet") or "call-sheet.yaml"
        self._saved = self._seen.get(self.file, b"version: 1\n")
        self.history = History(self._saved)
        self._built_in = {
            book: tree_of(files[name])[0]
            for book, files in reversed(list(playbook.extended.items()))
            if (name := file_of(files, "call-sheet"))
        }

    @property
    def is_unsaved(self) -> bool:
        return self.history.now != self._saved

    @property
    def _tree(self) -> Tree:
        return tree_of(self.history.now)[0] or {}

    def rows(self, page: int) -> list[Tree]:
        """The user's own."""
        return listed(self._tree.get(PAGES[page]))

    def lines(self, page: int) -> list[SheetLine]:
        """Every row, in the order in which they are tried."""
        books = {"": self._tree} | self._built_in
        return [
            SheetLine(row, book)
            for book, tree in books.items()
            for row in listed(tree.get(PAGES[page]))
        ]

    def change(self, page: int, rows: list[Tree]) -> None:
        self.history.add(rewritten(self.history.now, self._tree | {PAGES[page]: rows or None}))

    def save(self, folder: Path, overwrite: bool = False) -> None:
        files = {self.file: self.history.now}
        save_files(folder, files, None if overwrite else self._seen)
        self._seen, self._saved = self._seen | files, self.history.now

    def meaning(self, page: int, line: SheetLine) -> RowMeaning:
        data: Tree = {title: [] for title in PAGES}
        data[PAGES[page]] = [{"when": line.row.get("when") or {}, "call": line.row["call"]}]
        document, plays = Document(Source(self.file, self.file, b""), data, {}), self.playbook.plays
        try:
            rows = read_sheet([(document, not line.book)], plays)[page]
        except PlaybookError as error:
            return RowMeaning({}, f"{error.problems[0].cause} {error.problems[0].fix}".strip())
        if len(rows) == len(read_sheet([], plays)[page]):  # only the last rows of every sheet
            return RowMeaning({}, doubt="No play of this book fits it, so it is skipped.")
        calls, total = rows[0].calls, sum(rows[0].calls.values())
        shares = {call: calls[call] / total for call in sorted(calls, key=lambda c: -calls[c])}
        if page == OFFENSE and not line.book and self._replaces_kicks(rows[0]):
            doubt = "It also fits the last down, where it takes the place of punts and field goals."
            return RowMeaning(shares, doubt=doubt)
        return RowMeaning(shares)

    def _replaces_kicks(self, row: CallRow) -> bool:
        """Whether it does so in passing, and is not written for the last down."""
        downs, left = (row.bounds.get(fact, ANY) for fact in (Fact.DOWN, Fact.DOWNS_LEFT))
        return (
            row.bounds[Fact.STAGE][0] == Stage.SCRIMMAGE
            and downs[0] < USUAL_DOWNS <= downs[1]
            and left[0] <= 0 < left[1]
            and all(self.playbook.plays[call].unit == Unit.SCRIMMAGE for call in row.calls)
        )
