"""A user's files and the books that they extend, put together and checked as one playbook."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from rushsim.engine.model.codes import Unit
from rushsim.playbook import limits
from rushsim.playbook.files.documents import Document, Source, read
from rushsim.playbook.files.folders import FileEntry, gather, index
from rushsim.playbook.files.locations import built_in_books
from rushsim.playbook.model.call_sheet import CallRow, read_sheet
from rushsim.playbook.model.formations import (
    SIDE_NAMES,
    Formation,
    mirror_formation,
    read_formation,
)
from rushsim.playbook.model.plays import Play, read_play
from rushsim.playbook.names import plain, quoted, suggest
from rushsim.playbook.plans.scope import Library, read_library
from rushsim.playbook.problems import PlaybookError, Problem, Problems

T = TypeVar("T")
Entries = dict[tuple[str, str], FileEntry]
Bases = tuple[tuple[str, tuple[Source, ...]], ...]  # books by name, from `shipped` upward

LONGEST_MIRROR_CHAIN = 8
MOST = {
    "plays": limits.PLAYS,
    "formations": limits.FORMATIONS,
    "steps": limits.STEPS,
    "branches": limits.BRANCHES,
    "tests": limits.CHECKS,
    "call-sheet rows": limits.SHEET_ROWS,
    "calls": limits.SHEET_CALLS,
}


class Contents(NamedTuple):
    formations: dict[str, Formation]
    plays: dict[str, Play]
    library: Library
    sheet: tuple[tuple[CallRow, ...], ...]


class _Resolver(Generic[T]):
    """Formations or plays, each made once, after the one that it mirrors."""

    def __init__(
        self,
        shape: str,
        entries: Entries,
        make: Callable[[FileEntry, Document, T | None], T],
        problems: Problems,
    ) -> None:
        self.shape, self.make, self.problems = shape, make, problems
        self.entries = {name: entry for (kind, name), entry in entries.items() if kind == shape}
        self.made: dict[str, T | None] = {}

    def get(self, name: str, chain: tuple[str, ...] = ()) -> T | None:
        """None if it has problems, which are noted once."""
        if name not in self.made:
            made = None
            with self.problems.gathering():
                made = self._make(self.entries[name], (*chain, name))
            self.made[name] = made
        return self.made[name]

    def _make(self, entry: FileEntry, chain: tuple[str, ...]) -> T | None:
        document = read(entry.source, self.shape)
        if not isinstance(document.data, dict) or not document.data.get("mirror"):
            return self.make(entry, document, None)
        other = plain(document.checked()["mirror"])
        if self.shape == "play" and "/" not in other:
            other = f"{entry.name.partition('/')[0]}/{other}"
        if other not in self.entries:
            cause = f"There is no {self.shape} {quoted(other)} to mirror."
            raise document.error("/mirror", cause, suggest(other, self.entries.keys() - {*chain}))
        if other in chain or len(chain) > LONGEST_MIRROR_CHAIN:
            cause = f"These mirrors lead to no players: {' -> '.join((*chain, other))}."
            raise document.error("/mirror", cause, "Mirror one that is written out.")
        original = self.get(other, chain)
        return None if original is None else self.make(entry, document, original)

    def all(self) -> dict[str, T]:
        found = {name: self.get(name) for name in sorted(self.entries)}
        return {name: each for name, each in found.items() if each is not None}


def bases_of(own: tuple[Source, ...]) -> Bases:
    """The built-in books under these files. Any mistake in them is left for `assemble` to name."""
    books, name = built_in_books(), "shipped"
    tops = tuple(source for source in own if "/" not in source.name)
    if entry := index(tops, Problems()).get(("playbook", "playbook")):
        with suppress(PlaybookError):
            name = read(entry.source, "playbook").checked()["extends"]
    if name in ("shipped", "none"):
        return (("shipped", gather(books["shipped"])),)
    files = gather(books[name])
    return (*bases_of(files), (name, files))


def assemble(folder: str, own: tuple[Source, ...], bases: Bases) -> Contents:
    problems = Problems()
    mine, below = index(own, problems), [index(files, problems) for _, files in bases]
    theirs = {key: entry for layer in below for key, entry in layer.items()}

    def documents(shape: str, *layers: Entries) -> list[Document]:
        found = []
        for entry in (layer[shape, shape] for layer in layers if (shape, shape) in layer):
            with problems.gathering():
                document = read(entry.source, shape)
                document.checked()
                found.append(document)
        return found

    alone = any(each.data["extends"] == "none" for each in documents("playbook", mine))
    before = len(problems)
    library = read_library((*documents("routes", *below, mine), *documents("zones", *below, mine)))
    library_is_whole = len(problems) == before
    entries = (_special_teams(mine, theirs) if alone else theirs) | mine
    formations = _Resolver("formation", entries, _make_formation, problems)

    def make_play(entry: FileEntry, document: Document, original: Play | None) -> Play:
        formation = _formation_for(entry, document, formations)
        special = entry.folder == "special"
        try:
            return read_play(entry.name, document, formation, library, special, original)
        except PlaybookError as error:
            replacement = mine.get(("formation", formation.name))
            if not replacement or entry[:2] in mine:
                raise
            # The user cannot mend a shipped play, so the blame goes to his formation.
            cause = f"Shipped play {entry.name} does not fit this: {error.problems[0].cause}"
            fix = "Give your formation a new name, or replace that play too."
            raise PlaybookError([Problem(replacement.source.path, 0, cause, fix)]) from None

    resolver = _Resolver("play", entries, make_play, problems)
    _check_counts(folder, {"plays": len(resolver.entries), "formations": len(formations.entries)})
    lineups, plays = formations.all(), _plays_within_limits(folder, resolver)
    if not library_is_whole:  # its names are missing only because of the problem reported
        problems[:] = [p for p in problems if not p.cause.startswith(("No route", "No zone"))]
    whole = len(plays) == len(resolver.entries)
    sheets = [(each, whole) for each in documents("call-sheet", mine)]
    sheets += [(each, False) for each in documents("call-sheet", *reversed(below))]
    with problems.gathering():
        contents = Contents(lineups, plays, library, read_sheet(sheets, plays))
    problems.raise_any()
    rows = [row for page in contents.sheet for row in page]
    calls = sum(map(len, {tuple(row.calls.items()) for row in rows}))
    _check_counts(folder, {"call-sheet rows": len(rows), "calls": calls})
    if alone:
        _check_sides(folder, plays)
    return contents


def _make_formation(entry: FileEntry, document: Document, original: Formation | None) -> Formation:
    if original:
        return mirror_formation(entry.name, document, original)
    return read_formation(entry.name, document)


def _formation_for(
    entry: FileEntry, document: Document, formations: _Resolver[Formation]
) -> Formation:
    name, path = entry.name.partition("/")[0], entry.source.path
    if name not in formations.entries:
        cause = f"This play's folder names formation {quoted(name)}, which does not exist."
        fix = f"{suggest(name, formations.entries)} Or add formations/{name}.yaml.".strip()
        raise PlaybookError([Problem(path, 0, cause, fix), *document.problems])
    formation = formations.get(name)
    if formation is None:
        raise PlaybookError(document.problems)
    side = SIDE_NAMES[formation.side]
    if entry.folder in SIDE_NAMES and entry.folder != side:
        cause = f"Formation {name} is on {side}."
        raise PlaybookError([Problem(path, 0, cause, f"Move the play to {side}/{name}/.")])
    return formation


def _special_teams(mine: Entries, theirs: Entries) -> Entries:
    """The shipped special plays, of each side and unit for which a stand-alone book has none."""
    formations = _Resolver("formation", theirs | mine, _make_formation, Problems()).all()

    def special_plays(entries: Entries) -> Iterator[tuple[FileEntry, Formation]]:
        for entry in entries.values():
            formation = formations.get(entry.name.partition("/")[0])
            if entry.shape != "play" or formation is None:
                continue
            if entry.folder == "special" or formation.unit != Unit.SCRIMMAGE:
                yield entry, formation

    covered = {(formation.side, formation.unit) for _, formation in special_plays(mine)}
    in_use = {formation.name for _, formation in special_plays(mine)}
    kept = {}
    for entry, formation in special_plays(theirs):
        # A kneel can be done without, so it need not fit a formation that the user has replaced.
        is_displaced = formation.unit == Unit.SCRIMMAGE and ("formation", formation.name) in mine
        if (formation.side, formation.unit) not in covered and not is_displaced:
            kept[entry[:2]] = entry
            in_use.add(formation.name)
    return kept | {key: theirs[key] for name in in_use if (key := ("formation", name)) in theirs}


def _plays_within_limits(folder: str, resolver: _Resolver[Play]) -> dict[str, Play]:
    """Counted as they are made, since a few bytes can mirror a long play."""
    rows = Counter[str]()
    for play in filter(None, map(resolver.get, sorted(resolver.entries))):
        layout = play.layout
        rows.update(steps=len(layout.acts), branches=len(layout.branches), tests=len(layout.checks))
        _check_counts(folder, rows)
    return resolver.all()


def _check_counts(folder: str, counts: Mapping[str, int]) -> None:
    for what, count in counts.items():
        if count > MOST[what]:
            cause = f"The playbook has more than {MOST[what]:,} {what}."
            raise PlaybookError([Problem(folder, 0, cause, "Split it.")])


def _check_sides(folder: str, plays: dict[str, Play]) -> None:
    problems = Problems()
    for side, name in enumerate(SIDE_NAMES):
        if not any(play.side == side and not play.special for play in plays.values()):
            cause = f"The playbook stands alone but has no scrimmage play on {name}."
            problems.append(Problem(folder, 0, cause, "Add one, or remove `extends: none`."))
    problems.raise_any()
