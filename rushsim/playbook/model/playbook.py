"""A checked playbook, and how to load one."""

import os
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any

from rushsim.errors import RushsimError
from rushsim.playbook.files.documents import Source
from rushsim.playbook.files.folders import gather, identify
from rushsim.playbook.files.locations import built_in_books, user_path
from rushsim.playbook.model.assembly import Bases, assemble, bases_of
from rushsim.playbook.model.call_sheet import CallRow
from rushsim.playbook.model.formations import SIDE_NAMES, Formation
from rushsim.playbook.model.plays import Play
from rushsim.playbook.names import fingerprint_of, plain, quoted, suggest
from rushsim.playbook.plans.scope import Route, Zone


class Playbook:
    """Formations, plays and a call sheet. It never changes, and it pickles as its files."""

    def __init__(self, name: str, own: tuple[Source, ...], bases: Bases) -> None:
        self._name, self._own, self._bases = name, own, bases
        self._contents = assemble(name, own, bases)

    def __reduce__(self) -> tuple[Any, ...]:
        return _playbook_of, (self._name, self._own, self._bases)

    def __repr__(self) -> str:
        return f"<Playbook {self._name}: {len(self.plays)} plays>"

    @property
    def name(self) -> str:
        """`shipped`, or the folder as it was given."""
        return self._name

    @property
    def plays(self) -> Mapping[str, Play]:
        """By id, in order of id."""
        return MappingProxyType(self._contents.plays)

    @property
    def formations(self) -> Mapping[str, Formation]:
        return MappingProxyType(self._contents.formations)

    @property
    def routes(self) -> Mapping[str, Route]:
        return MappingProxyType(self._contents.library.routes)

    @property
    def zones(self) -> Mapping[str, Zone]:
        return MappingProxyType(self._contents.library.zones)

    @property
    def sheet(self) -> tuple[tuple[CallRow, ...], ...]:
        """The call sheet's offense, defense and clock pages."""
        return self._contents.sheet

    @property
    def files(self) -> Mapping[str, bytes]:
        """The user's own files. Written to a folder, they load as this same playbook."""
        return {source.name: source.content for source in self._own}

    @property
    def extended(self) -> Mapping[str, Mapping[str, bytes]]:
        """The files of each built-in book that it rests on, by the book's name."""
        return {name: {each.name: each.content for each in files} for name, files in self._bases}

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all that can change a result. Comments and descriptions do not count."""
        plays = [
            (p.id, p.fingerprint, p.family, p.special, sorted(p.tags), p.lineup.roles)
            for p in self.plays.values()
        ]
        sheet = [[(sorted(row.bounds.items()), row.calls) for row in page] for page in self.sheet]
        return fingerprint_of(plays, sheet)

    def play(self, play_id: str) -> Play:
        """A play by its id in any spelling, or an error that offers near ones."""
        found = self._contents.plays.get(plain(play_id))
        if found is None:
            raise RushsimError(f"No play is named {quoted(play_id)}. {_near(play_id, self.plays)}")
        return found

    def select(self, glob: str = "*", side: int | str | None = None) -> list[str]:
        """The ids that match any of the comma-separated globs or formation names, in order.

        Kneels, spikes and special teams match only their exact id.
        """
        if isinstance(side, str):
            side = SIDE_NAMES.index(side)
        plays = {key: play for key, play in self.plays.items() if side in (None, play.side)}
        usual = [key for key, play in plays.items() if not play.special]
        chosen: set[str] = set()
        for pattern in [plain(part) for part in str(glob).split(",") if part.strip()] or [""]:
            wide = f"{pattern}/*" if pattern in self.formations else pattern
            found = [pattern] if pattern in plays else [k for k in usual if fnmatchcase(k, wide)]
            if not found:
                raise RushsimError(self._no_match(pattern, wide, side, plays))
            chosen.update(found)
        return sorted(chosen)

    def _no_match(self, pattern: str, wide: str, side: int | None, plays: dict[str, Play]) -> str:
        where = "" if side is None else f" on {SIDE_NAMES[side]}"
        fix = _near(pattern, plays)
        if special := [key for key in plays if fnmatchcase(key, wide)]:
            fix = f"Special plays must be named exactly: {', '.join(special)}."
        elif side is not None and any(fnmatchcase(key, wide) for key in self.plays):
            fix = f"That is on {SIDE_NAMES[1 - side]}."
        return f"No play{where} matches {quoted(pattern)}. {fix}"

    def source_of(self, play_id: str) -> Source:
        """The file of a play: its `path`, its `name` within a playbook and its `content`."""
        return self.source_at(self.play(play_id).source)

    def source_at(self, path: str) -> Source:
        """The file that a play or formation gives as its `source`."""
        layers = (self._own, *(files for _, files in self._bases))
        return next(source for files in layers for source in files if source.path == path)

    def with_play(self, play_id: str, yaml_text: str) -> "Playbook":
        """A copy with this play added or replaced. Only it and its mirrors are checked again."""
        formation, _, name = plain(play_id).partition("/")
        if formation not in self.formations or not name or "/" in name:
            fix = suggest(formation, self.formations)
            raise RushsimError(f"{quoted(play_id)} is not FORMATION/NAME. {fix}")
        if plain(play_id) in self.plays:
            return self.with_file(self.source_of(play_id).name, yaml_text)
        side = SIDE_NAMES[self.formations[formation].side]
        return self.with_file(f"{side}/{formation}/{name}.yaml", yaml_text)

    def with_file(self, name: str, yaml_text: str) -> "Playbook":
        """A copy with any file added or replaced, such as `formations/trips.yaml`."""
        return self.with_files({name: yaml_text.encode()})

    def with_files(self, contents: Mapping[str, bytes]) -> "Playbook":
        """A copy with several files added or replaced, which need only be right together."""
        new = tuple(Source(name, name, text, on_disk=False) for name, text in contents.items())
        keys = {identify(source)[:2] for source in new}
        kept = [source for source in self._own if identify(source)[:2] not in keys]
        bases = bases_of(new) if ("playbook", "playbook") in keys else self._bases
        return Playbook(self._name, (*kept, *new), bases)


def _near(pattern: str, plays: Mapping[str, Play]) -> str:
    named = [key for key, play in plays.items() if play.name == plain(pattern)]
    return f"Did you mean {' or '.join(named)}?" if named else suggest(pattern, plays)


_playbook_cache = lru_cache(maxsize=8)(Playbook)


def _playbook_of(name: str, own: tuple[Source, ...], bases: Bases) -> Playbook:
    return _playbook_cache(name, own, bases)


def shipped_playbooks() -> list[str]:
    """The names that `load_playbook` takes in place of a folder."""
    return list(built_in_books())


def load_playbook(path: str | os.PathLike[str] | Playbook | None = None) -> Playbook:
    """Load a folder, or a shipped playbook by name. Raises `PlaybookError` with every problem."""
    if isinstance(path, Playbook):
        return path
    if path == "":
        raise RushsimError("The name of the playbook folder is empty.")
    if path is None or path == "shipped":
        return _playbook_of("shipped", (), bases_of(()))
    folder = user_path(path)
    if not os.path.isdir(folder):  # noqa: PTH112 - Path raises on a name that is too long
        if os.path.exists(folder):  # noqa: PTH110
            raise RushsimError(f"{folder} is a file, and a playbook is a folder of files.")
        if plain(path) not in shipped_playbooks()[1:]:
            known = ", ".join(shipped_playbooks())
            raise RushsimError(f"There is no playbook folder {folder}. Built in are: {known}.")
        folder = built_in_books()[plain(path)]
    own = gather(folder)
    if not own:
        fix = "Put a play in it as offense/FORMATION/NAME.yaml."
        raise RushsimError(f"{folder} holds no YAML files. {fix}")
    return _playbook_of(os.fspath(path), own, bases_of(own))
