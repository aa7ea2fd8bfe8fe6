"""What loads, but may not mean what its author thinks. `playbook check` warns of it."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from rushsim.plain_text import printable
from rushsim.playbook.files.documents import Document, Source
from rushsim.playbook.files.folders import PLAY_FOLDERS, TOP_FILES, walk
from rushsim.playbook.files.locations import MANIFEST, SUFFIXES
from rushsim.playbook.files.yaml_tree import parse
from rushsim.playbook.names import plain
from rushsim.playbook.problems import Problem, Problems

_NO_PLAY = re.compile(
    r"(readme|notes?|todo|licen[cs]e)(\..*)?|thumbs\.db|desktop\.ini"
    r"|.*\.(png|jpe?g|gif|svg|pdf|mp4|py|md|zip)"
)
_BACKUP = re.compile(r"(~|\.bak|\.orig)$")
_CUT_SHORT = re.compile(rb"""^\W*(name|abbreviation|description): +[^\s"'#][^#]* #\d""", re.I)


def ignored_files(root: Path, formations: Collection[str]) -> Iterator[Problem]:
    """Those that are left out, though by name or place they seem meant for the playbook."""
    places = {*PLAY_FOLDERS, "formations", *formations}
    for path in walk(root, Problems()):
        name, *folders = map(plain, reversed(path.relative_to(root).parts))
        stem, is_placed = name.partition(".")[0], bool(folders) and folders[-1] in places
        original = path.parent / _BACKUP.sub("", path.name)
        if path.suffix.lower() in SUFFIXES or (original != path and original.exists()):
            continue
        is_top_file = not folders and get_close_matches(stem, TOP_FILES, cutoff=0.8)
        is_meant = (is_placed or is_top_file) and not _NO_PLAY.fullmatch(name)
        if path.name == MANIFEST:
            if is_placed:
                cause = f"This folder is ignored, since its {MANIFEST} marks it as a run folder."
                yield Problem(str(path.parent), 0, cause, "Move that file if it is not one.")
        elif is_meant or re.search(r"\.ya?ml", name):
            cause = "This file is ignored, since its name does not end in .yaml."
            yield Problem(str(path), 0, cause, f"Save it as plain text named {stem}.yaml.")


def doubts_about(source: Source, meant: Any) -> Iterator[Problem]:
    """`meant` is the data that the file was taken to give."""
    written = Document(source, *parse(source.path, source.content))
    if printable(source.name) != source.name:
        cause = "This file's name has a control code, or is not UTF-8."
        yield Problem(source.path, 0, cause, "Rename it.")
    if written.data is None:
        yield Problem(source.path, 0, "This file is empty, so it changes nothing.")
    for number, line in enumerate(source.content.splitlines(), 1):
        if _CUT_SHORT.match(line):
            cause = "From `#` on, this line is ignored as a comment."
            yield Problem(source.path, number, cause, "Put the text in quotes.")
    yield from _doubtful_values(written, written.data, meant, "")


def _doubtful_values(document: Document, value: Any, meant: Any, path: str) -> Iterator[Problem]:
    key = path.rpartition("/")[2]
    if isinstance(value, dict | list):
        taken = _parts(meant)
        for name, part in _parts(value).items():
            yield from _doubtful_values(document, part, taken.get(name), f"{path}/{name}")
    elif value is not None:
        if printable(value) != value:
            yield document.problem(path, "This text has a control code.", "Remove it.")
    elif key == "when":
        yield document.problem(path, "`when` has no value, so it always fits.", "Give it one.")
    elif path and meant not in (None, "", [], {}):
        cause = f"`{key}` has no value, so it stays `{plain(meant)}`."
        fix = "Write `none` for none." if key in ("overtime", "extends") else "Give it one."
        yield document.problem(path, cause, fix)


def _parts(value: Any) -> dict[Any, Any]:
    if isinstance(value, list):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}
