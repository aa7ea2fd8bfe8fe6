"""A playbook's folder: finding its files, and telling from its place what each one is."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from unicodedata import normalize

from rushsim.playbook import limits
from rushsim.playbook.files.documents import Source
from rushsim.playbook.files.locations import MANIFEST, SUFFIXES
from rushsim.playbook.names import plain, quoted, suggest
from rushsim.playbook.problems import PlaybookError, Problem, Problems

TOP_FILES = ("playbook", "routes", "zones", "call-sheet")
PLAY_FOLDERS = ("offense", "defense", "special")
NAME = re.compile(r"[^\x00-\x1f/\\,:*?\[\]]{1,80}")  # these marks have a meaning in patterns


class FileEntry(NamedTuple):
    shape: str
    name: str  # of a play or formation; the shape again for the others
    folder: str  # one of PLAY_FOLDERS, or nothing
    source: Source


def walk(root: Path, problems: Problems) -> Iterator[Path]:
    """Every file under `root` that is not hidden. Of a run folder it gives only the manifest."""
    seen = 0

    def unreadable(error: OSError) -> None:
        problems.append(Problem(error.filename, 0, f"This cannot be read: {error.strerror}."))

    for folder, folders, files in os.walk(root, onerror=unreadable, followlinks=True):
        if MANIFEST in files and Path(folder) != root:
            folders[:], files[:] = [], [MANIFEST]
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        seen += len(folders) + len(files)
        if seen > limits.FOLDER_ENTRIES:
            cause = f"This folder holds more than {limits.FOLDER_ENTRIES:,} files."
            raise PlaybookError([Problem(str(root), 0, cause, "Give a playbook its own folder.")])
        yield from (Path(folder, name) for name in files if not name.startswith("."))


def gather(root: Path) -> tuple[Source, ...]:
    """The YAML files of a playbook's folder."""
    problems, paths = Problems(), []
    for path in walk(root, problems):
        if path.suffix.lower() in SUFFIXES:
            paths.append(path)
        elif path.name.lower().endswith((".yaml.txt", ".yml.txt")):
            cause = "This file's name ends in .txt."
            problems.append(Problem(str(path), 0, cause, f"Rename it to {path.stem}."))
    if len(paths) > limits.PLAYS + limits.FORMATIONS + len(TOP_FILES):
        cause = f"A playbook holds at most {limits.PLAYS} plays and {limits.FORMATIONS} formations."
        raise PlaybookError([Problem(str(root), 0, cause, "Split it.")])
    sources = []
    for name, path in sorted((path.relative_to(root).as_posix(), path) for path in paths):
        with problems.gathering():
            sources.append(Source.at(path, name))
    problems.raise_any()
    return tuple(sources)


def identify(source: Source) -> FileEntry:
    written = PurePosixPath(source.name).with_suffix("").parts
    parts = [plain(part) for part in written]
    for part in written:
        if not NAME.fullmatch(normalize("NFC", part).strip()):
            fix = "Use up to 80 characters, and none of , : * ? [ ] \\."
            raise PlaybookError([Problem(source.path, 0, f"{quoted(part)} cannot be a name.", fix)])
    match parts:
        case [name] if name in TOP_FILES:
            return FileEntry(name, name, "", source)
        case ["formations", name]:
            return FileEntry("formation", name, "", source)
        case [folder, formation, name] if folder in PLAY_FOLDERS:
            return FileEntry("play", f"{formation}/{name}", folder, source)
        case [formation, name] if formation not in PLAY_FOLDERS:
            return FileEntry("play", f"{formation}/{name}", "", source)
    fix = (
        "A play goes in offense/FORMATION/, defense/FORMATION/ or special/FORMATION/, a formation "
        "in formations/, and teams, rules and other YAML files outside the playbook."
    )
    if (near := suggest(parts[0], (*TOP_FILES, *PLAY_FOLDERS))).endswith("?"):
        fix = fix if parts[0] in PLAY_FOLDERS else f"{near} {fix}"
    raise PlaybookError([Problem(source.path, 0, "This file has no place in a playbook.", fix)])


def index(sources: tuple[Source, ...], problems: Problems) -> dict[tuple[str, str], FileEntry]:
    """One folder's files, by shape and name."""
    entries: dict[tuple[str, str], FileEntry] = {}
    for source in sources:
        with problems.gathering():
            entry = identify(source)
            first = entries.setdefault((entry.shape, entry.name), entry)
            if first is not entry:
                cause = f"{entry.name} is also given by {first.source.path}."
                problems.append(Problem(source.path, 0, cause, "Remove or rename one."))
    return entries


def root_of(file: Path) -> Path:
    """The playbook folder in which a file has its place."""
    above = [plain(parent.name) for parent in file.absolute().parents][:2]
    if plain(file.stem) in TOP_FILES and not set(above) & set(PLAY_FOLDERS):
        return file.parent
    levels = 3 if above[-1] in PLAY_FOLDERS else 2
    parents = (file if len(file.parents) >= levels else file.absolute()).parents
    return parents[min(levels, len(parents)) - 1]
