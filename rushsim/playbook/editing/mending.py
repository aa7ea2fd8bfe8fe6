"""A playbook folder that does not load, and edits to its text that are not yet saved."""

import json
import os
import re
from pathlib import Path, PurePosixPath

from rushsim.errors import RushsimError
from rushsim.playbook import PlaybookError, Problem, limits
from rushsim.playbook.editing.saving import (
    files_in,
    playbook_of,
    refuse_if_shipped,
    saving_to,
    write_files,
)
from rushsim.playbook.files.documents import Source
from rushsim.playbook.files.folders import identify
from rushsim.playbook.files.locations import SUFFIXES

_LINE_END = re.compile(r"\r\n|\r|\n")


class Mending:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unsaved: dict[str, bytes] = {}
        self.files: dict[str, bytes] = {}  # as they were read; an edited one is not read again
        self.check()

    def check(self) -> None:
        """Read the folder again, and find what is wrong with it as it is edited."""
        self.problems: tuple[Problem, ...] = ()
        try:
            self.files = files_in(self.folder) | {name: self.files[name] for name in self.unsaved}
            playbook_of(self.folder, self.files | self.unsaved)
        except PlaybookError as error:
            self.problems = error.problems

    def file_of(self, problem: Problem) -> str | None:
        """Its name in the playbook, if it is one of the user's."""
        path = Path(problem.file)
        is_own = path.is_relative_to(self.folder) and not os.path.isdir(path)  # noqa: PTH112
        return path.relative_to(self.folder).as_posix() if is_own else None

    def lines(self, name: str) -> list[str] | None:
        """None for a file that was not read, or not to its end."""
        content = (self.files | self.unsaved).get(name)
        if content is None or (len(content) > limits.FILE_BYTES and name not in self.unsaved):
            return None
        return _LINE_END.split(_decoded(content))

    def edit(self, name: str, lines: list[str]) -> None:
        """The file keeps its encoding and its line ends."""
        saved = self.files[name]
        ends = _LINE_END.findall(_decoded(saved)) or ["\n"]
        self.unsaved[name] = ends[0].join(lines).encode(json.detect_encoding(saved), "replace")
        if self.unsaved[name] == saved:
            del self.unsaved[name]

    def save(self, overwrite: bool = False) -> None:
        """Even with problems left, since it did not load before."""
        write_files(self.folder, self.unsaved, None if overwrite else self.files, back_up=True)
        self.unsaved = {}
        self.check()

    def set_aside(self, name: str) -> None:
        """Move the file to the trash."""
        write_files(self.folder, {name: None}, None, back_up=True)
        self.unsaved.pop(name, None)
        self.check()

    def move(self, name: str, typed: str) -> str:
        """Give the file another place in the playbook, and return its name there."""
        path = PurePosixPath(typed.replace("\\", "/"))
        if path.is_absolute() or any(part.startswith(".") for part in path.parts) or not path.name:
            raise RushsimError("Give a place inside the playbook, such as offense/pro/mine.yaml.")
        new = str(path) + ".yaml" * (path.suffix.lower() not in SUFFIXES)
        identify(Source(new, new, b""))
        source, target = self.folder / name, self.folder / new
        refuse_if_shipped(target)
        with saving_to(self.folder):
            if os.path.lexists(target):
                raise RushsimError(f"There is already a file {new}.")
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
        if name in self.unsaved:
            self.unsaved[new], self.files[new] = self.unsaved.pop(name), self.files[name]
        self.check()
        return new


def _decoded(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), "replace")


def as_suggested(problem: Problem, line: str) -> str | None:
    """The problem's line with a misspelt word put right, if there is one suggestion."""
    wrong = re.search(r'"([^"]+)"|`([^`]+)` does not belong', problem.cause)
    right = re.match(r"(?:Did you mean|Choose from) ([^\s,]+)[?.]", problem.fix)
    if not wrong or not right:
        return None
    word = re.sub(r"\\-|_", "[-_]", re.escape(wrong[1] or wrong[2]))
    found = re.search(rf"(?<![\w/-]){word}(?![\w/-])", line, re.IGNORECASE)
    return found and line[: found.start()] + right[1] + line[found.end() :]
