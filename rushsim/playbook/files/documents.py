"""Files as checked plain data, cached by content so that a warm start parses nothing."""

import hashlib
import json
import os
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rushsim.errors import RushsimError
from rushsim.playbook import limits
from rushsim.playbook.files.locations import SUFFIXES, cache_dir, data_dir, user_path
from rushsim.playbook.names import plain, quoted, suggest
from rushsim.playbook.problems import PlaybookError, Problem

STALE_SECONDS = 7 * 24 * 3600


class Source(NamedTuple):
    """A file's bytes and where they came from."""

    path: str  # as messages show it
    name: str  # within its playbook
    content: bytes
    on_disk: bool = True  # an unsaved edit is not worth a cache entry

    @classmethod
    def at(cls, path: Path, name: str) -> "Source":
        try:
            if not path.is_file():
                cause = "This is not a file." if path.exists() else "There is no such file."
                raise PlaybookError([Problem(str(path), 0, cause)])
            with path.open("rb") as file:
                return cls(str(path), name, file.read(limits.FILE_BYTES + 1))
        except OSError as error:
            problem = Problem(str(path), 0, f"This cannot be read: {error.strerror}.")
            raise PlaybookError([problem]) from None


@dataclass(frozen=True, eq=False)
class Document:
    """A parsed file. With `problems`, `data` is as written and not yet of its shape."""

    source: Source
    data: Any
    lines: dict[str, int]
    problems: list[Problem] = field(default_factory=list)

    def line(self, path: str) -> int:
        """The line of the value at `path`, or of the nearest thing that holds it."""
        while path and path not in self.lines:
            path = path.rpartition("/")[0]
        return self.lines.get(path, 1)

    def problem(self, path: str, cause: str, fix: str = "") -> Problem:
        return Problem(self.source.path, self.line(path), cause, fix)

    def error(self, path: str, cause: str, fix: str = "") -> PlaybookError:
        return PlaybookError([self.problem(path, cause, fix)])

    def checked(self) -> Any:
        if self.problems:
            raise PlaybookError(self.problems)
        return self.data


@lru_cache(maxsize=2 * limits.PLAYS)
def read(source: Source, shape: str) -> Document:
    """Parse a file and hold it against one of `shapes.SHAPES`."""
    entry = cache_dir() / "playbook" / _code_version() / _digest(shape.encode() + source.content)
    with suppress(OSError):
        checksum, _, stored = entry.read_bytes().partition(b"\n")
        if checksum == _digest(stored).encode():
            return Document(source, *json.loads(stored))

    from rushsim.playbook.files import shapes, yaml_tree

    document = shapes.fit(Document(source, *yaml_tree.parse(source.path, source.content)), shape)
    if source.on_disk and not document.problems:
        with suppress(OSError):
            _store(entry, json.dumps([document.data, document.lines]).encode())
    return document


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


@cache
def _code_version() -> str:
    here = Path(__file__).parents[1]
    files = [here.parent / "engine/model" / name for name in ("book.py", "codes.py", "units.py")]
    files.append(here.parent / "plain_text.py")
    return _digest(b"".join(file.read_bytes() for file in files + sorted(here.rglob("*.py"))))


def _store(entry: Path, stored: bytes) -> None:
    """A reader that meets a half-written entry sees a wrong checksum, and parses instead."""
    if not entry.parent.is_dir():
        entry.parent.mkdir(parents=True, exist_ok=True)
        for folder in entry.parent.parent.iterdir():
            ours = len(folder.name) == len(entry.parent.name)
            if ours and time.time() - folder.stat().st_mtime > STALE_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)
    entry.write_bytes(_digest(stored).encode() + b"\n" + stored)


def shipped_names(folder: str) -> list[str]:
    return sorted(file.stem for file in (data_dir("assets") / folder).glob("*.yaml"))


def find(name_or_path: str | os.PathLike[str], folder: str, what: str) -> Source:
    """A shipped file of `assets/folder` by its name, or any file by its path."""
    known = shipped_names(folder)
    path = user_path(name_or_path)
    if isinstance(name_or_path, str) and plain(name_or_path) in known:
        path = data_dir("assets") / folder / f"{plain(name_or_path)}.yaml"
    elif not os.path.exists(path):  # noqa: PTH110 - Path raises on a name that is too long
        if path.suffix.lower() in SUFFIXES:
            raise RushsimError(f"There is no {what} file at {path}.")
        fix = suggest(name_or_path, known)
        raise RushsimError(f"No {what} is named {quoted(name_or_path)}. {fix} Or give a YAML file.")
    return Source.at(path, path.name)
