"""Renaming and deleting plays and formations, with all that refers to them kept right."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import compress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from rushsim.errors import RushsimError
from rushsim.playbook import Formation, Play, Playbook, PlaybookError
from rushsim.playbook.editing.draft import Draft
from rushsim.playbook.editing.mirroring import formation_tree
from rushsim.playbook.editing.rewriting import rewritten, tree_of
from rushsim.playbook.editing.saving import playbook_of
from rushsim.playbook.editing.sheet import file_of, with_patterns
from rushsim.playbook.editing.starters import clean_name
from rushsim.playbook.editing.trees import listed
from rushsim.playbook.model.call_sheet import matching
from rushsim.playbook.model.formations import SIDE_NAMES
from rushsim.playbook.names import plain

Item = Play | Formation


class Refiling(NamedTuple):
    changes: dict[str, bytes | None]  # None removes the file
    notes: list[str]  # on what else it changes


def name_of(item: Item) -> str:
    return item.id if isinstance(item, Play) else item.name


def is_own(playbook: Playbook, item: Item) -> bool:
    """Whether it comes from one of the user's files."""
    return playbook.source_at(item.source).name in playbook.files


def check_is_own(playbook: Playbook, item: Item, done: str) -> None:
    if not is_own(playbook, item):
        fix = "Copy it to make one of your own."
        raise RushsimError(f"{name_of(item)} is built in, so it cannot be {done}. {fix}")


def is_built_in(playbook: Playbook, item: Item) -> bool:
    """Whether there is one of that name without the user's file."""
    settings = file_of(playbook.files, "playbook")
    if settings and plain((tree_of(playbook.files[settings])[0] or {}).get("extends")) == "none":
        return not is_own(playbook, item)
    shape = "play" if isinstance(item, Play) else "formation"
    return any(file_of(files, shape, name_of(item)) for files in playbook.extended.values())


def written_out(playbook: Playbook, mirrors: Iterable[Play]) -> dict[str, bytes]:
    """The files of those plays, with plans of their own."""
    drafts = (Draft(playbook, play.id) for play in mirrors)
    return {each.play_file: rewritten(each.texts.play, each.sketch.tree) for each in drafts}


def renamed(playbook: Playbook, item: Item, typed: str) -> Refiling:
    filing = _Filing(playbook, item, "renamed")
    if isinstance(item, Play):
        name = f"{item.formation}/{clean_name(plain(typed).removeprefix(f'{item.formation}/'))}"
        filing.move(item, name)
    else:
        filing.move(item, name := clean_name(typed))
        for play in filing.own_plays:
            if play.formation == item.name:
                filing.move(play, f"{name}/{play.name}")
    filing.repoint_mirrors()
    if is_built_in(playbook, item):
        filing.notes.append(f"The built-in {name_of(item)} comes back beside it.")
    return filing.finished()


def deleted(playbook: Playbook, item: Item) -> Refiling:
    """If the user's file replaces a built-in one, that comes back."""
    filing = _Filing(playbook, item, "deleted")
    filing.changes[filing.file(item)] = None
    if is_built_in(playbook, item):
        return filing.finished()
    plays = [item] if isinstance(item, Play) else []
    if isinstance(item, Formation):
        plays = [play for play in filing.own_plays if play.formation == item.name]
        filing.changes |= {filing.file(play): None for play in plays}
        filing.notes += [f"{', '.join(play.id for play in plays)} will go with it."] * bool(plays)
        for formation, original in filing.formation_mirrors():
            if original == item.name:
                tree = filing.tree(formation)
                del tree["mirror"]
                filing.write(formation, tree | formation_tree(formation))
                filing.notes.append(f"Its mirror, {formation.name}, stays as it is now.")
    gone = {play.id for play in plays}
    mirrors = [play for play in filing.own_plays if play.mirror in gone and play.id not in gone]
    filing.changes |= written_out(playbook, mirrors)
    filing.notes += [f"The mirror {play.id} stays as it is now." for play in mirrors]
    return filing.finished()


class _Filing:
    def __init__(self, playbook: Playbook, item: Item, done: str) -> None:
        check_is_own(playbook, item, done)
        self.playbook, self.failure = playbook, f"{name_of(item)} cannot be {done}"
        self.own_plays = [play for play in playbook.plays.values() if is_own(playbook, play)]
        self.changes: dict[str, bytes | None] = {}
        self.notes: list[str] = []
        self.names: dict[str, str] = {}  # new ones by old; only a play's has a slash
        self._files: dict[str, str] = {}  # the same for their files

    def file(self, item: Item) -> str:
        return self.playbook.source_at(item.source).name

    def tree(self, item: Item) -> dict[str, object]:
        return dict(tree_of(self.playbook.files[self.file(item)])[0])

    def write(self, item: Item, tree: dict[str, object]) -> None:
        file = self.file(item)
        self.changes[self._files.get(file, file)] = rewritten(self.playbook.files[file], tree)

    def move(self, item: Item, name: str) -> None:
        is_play = isinstance(item, Play)
        if name in (self.playbook.plays if is_play else self.playbook.formations):
            raise RushsimError(f"There is already a {'play' if is_play else 'formation'} {name}.")
        old = self.file(item)
        path = PurePosixPath(old)
        new = path.with_stem(name.rpartition("/")[2])
        if isinstance(item, Play) and not name.startswith(f"{item.formation}/"):
            new = path.parent.with_name(name.partition("/")[0]) / path.name
        self.names[name_of(item)], self._files[old] = name, str(new)
        self.changes |= {str(new): self.playbook.files[old], old: None}

    def formation_mirrors(self) -> list[tuple[Formation, str]]:
        """The user's, each with the name of the one that it mirrors."""
        own = (each for each in self.playbook.formations.values() if is_own(self.playbook, each))
        return [(each, plain(other)) for each in own if (other := self.tree(each).get("mirror"))]

    def repoint_mirrors(self) -> None:
        for formation, original in self.formation_mirrors():
            if original in self.names:
                self.write(formation, self.tree(formation) | {"mirror": self.names[original]})
        for play in self.own_plays:
            if play.mirror and {play.id, play.mirror} & self.names.keys():
                own, original = (self.names.get(each, each) for each in (play.id, play.mirror))
                tree = self.tree(play)
                if "/" not in str(tree["mirror"]):
                    original = original.removeprefix(f"{own.partition('/')[0]}/")
                self.write(play, tree | {"mirror": original})

    def finished(self) -> Refiling:
        """With the call sheet brought into line."""
        sheet = file_of(self.playbook.files, "call-sheet")
        files = {**self.playbook.files, **self.changes, **({sheet: None} if sheet else {})}
        try:
            after = playbook_of(Path(self.playbook.name), files)
        except PlaybookError as error:
            cause = f"{self.failure}, or the playbook would not load."
            raise RushsimError(f"{cause}\n{error}") from None
        if sheet:
            self._mend_sheet(sheet, after)
        return Refiling(self.changes, list(dict.fromkeys(self.notes)))

    def _mend_sheet(self, file: str, after: Playbook) -> None:
        content = self.playbook.files[file]
        for side, page in enumerate(SIDE_NAMES):
            tree = tree_of(content)[0] or {}
            old = listed(tree.get(page))
            follow = _Follower(self.playbook, after, side, self.names, self.notes)
            calls = [with_patterns(row["call"], follow) for row in old]
            rows = [
                row | {"call": call or row["call"]} for row, call in zip(old, calls, strict=True)
            ]
            # In two steps, or a row that changes would be rewritten with a neighbour that goes.
            for new in (rows, list(compress(rows, calls))):
                if new != old:
                    self.changes[file] = content = rewritten(content, tree | {page: new or None})


class _Follower:
    """Gives what a pattern of the call sheet must become, or None if it has nothing to call."""

    def __init__(
        self,
        before: Playbook,
        after: Playbook,
        side: int,
        names: Mapping[str, str],
        notes: list[str],
    ) -> None:
        self.before, self.after = (
            [play for play in book.plays.values() if play.side == side] for book in (before, after)
        )
        self.formations, self.names, self.notes = after.formations, names, notes

    def __call__(self, pattern: str) -> str | None:
        formation, slash, rest = pattern.partition("/")
        new = pattern
        if slash and formation in self.names and formation not in self.formations:
            new = f"{self.names[formation]}/{rest}"
        called = matching(pattern, self.before)
        moved = [replace(play, id=self.names[play.id]) for play in called if play.id in self.names]
        lost = [play.id for play in moved if not matching(new, [play])]
        if lost and len(called) == 1:
            new = lost.pop()
        if not matching(new, self.after):
            self.notes.append(f"The call sheet drops {pattern}, which would match no play.")
            return None
        if lost:
            self.notes.append(f"In the call sheet, {pattern} will not match {', '.join(lost)}.")
        elif new != pattern:
            self.notes.append(f"In the call sheet, {pattern} becomes {new}.")
        return new
