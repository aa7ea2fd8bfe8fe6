"""Checking whatever a user points at: a playbook, one of its files, a team or a rule set."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from rushsim.errors import RushsimError
from rushsim.playbook.files.documents import Source, read
from rushsim.playbook.files.doubts import doubts_about, ignored_files
from rushsim.playbook.files.folders import PLAY_FOLDERS, TOP_FILES, gather, identify, root_of
from rushsim.playbook.files.locations import SUFFIXES, user_path
from rushsim.playbook.files.yaml_tree import parse
from rushsim.playbook.model.playbook import load_playbook
from rushsim.playbook.model.rules import load_rules
from rushsim.playbook.model.teams import load_team
from rushsim.playbook.names import plain
from rushsim.playbook.problems import Problem, Problems

TEAM_KEYS = {"abbreviation", "colors", "depth_chart"}
PLAYBOOK_KEYS = {"players", "mirror", "routes", "zones", "offense", "defense", "clock", "extends"}


class Findings(NamedTuple):
    holds: str  # such as "team Harbor"
    warnings: list[Problem]


def check_path(path: str | Path) -> Findings:
    """Raise its problems, or say what it holds. A play is checked with its whole playbook."""
    file = user_path(path)
    # os.path, because Path raises on a name that is too long.
    if os.path.isfile(file) or (file.suffix.lower() in SUFFIXES and not os.path.isdir(file)):  # noqa: PTH112, PTH113
        source = Source.at(file, file.name)
        tree, _ = parse(source.path, source.content)
        data = tree if isinstance(tree, dict) else {}
        if data.keys() & TEAM_KEYS or ("name" in data and isinstance(data.get("players"), list)):
            doubts = doubts_about(source, read(source, "team").data)
            return Findings(f"team {load_team(file).name}", list(doubts))
        if "grid" in data:
            raise RushsimError(
                f"{file} is a sweep file, which `rushsim sweep` checks as it starts."
            )
        if data.keys() & load_rules().values.keys() or not _is_in_playbook(file, data):
            rules = load_rules(file)
            return Findings(f"rule set {rules.name}", list(doubts_about(source, rules.values)))
        if file.suffix.lower() not in SUFFIXES:
            raise RushsimError(f"{file} is left out of its playbook. End its name in .yaml.")
        path = root_of(file)
        if not any(file.samefile(each.path) for each in gather(path)):
            raise RushsimError(f"{file} is left out of its playbook: it is hidden, or in a run.")
    book, warnings = load_playbook(path), Problems()
    if book.files and os.path.isdir(root := user_path(path)):  # noqa: PTH112
        warnings += ignored_files(root, book.formations)
        for source in gather(root):
            warnings += doubts_about(source, read(source, identify(source).shape).data)
    holds = f"{len(book.plays)} plays and {len(book.formations)} formations"
    return Findings(holds, sorted(warnings))


def _is_in_playbook(file: Path, data: dict[str, Any]) -> bool:
    above = {plain(parent.name) for parent in file.absolute().parents[:2]}
    is_placed = plain(file.stem) in TOP_FILES or above & {*PLAY_FOLDERS, "formations"}
    return bool(is_placed or data.keys() & PLAYBOOK_KEYS)
