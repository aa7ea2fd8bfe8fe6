"""Checking whatever a user points at: a playbook, one of its files, a team or a rule set."""

import os
from pathlib import Path
from typing import Any

from rushsim.errors import RushsimError
from rushsim.playbook.files.documents import Source
from rushsim.playbook.files.folders import PLAY_FOLDERS, TOP_FILES, root_of
from rushsim.playbook.files.locations import SUFFIXES, user_path
from rushsim.playbook.files.yaml_tree import parse
from rushsim.playbook.model.playbook import load_playbook
from rushsim.playbook.model.rules import load_rules
from rushsim.playbook.model.teams import load_team
from rushsim.playbook.names import plain

TEAM_KEYS = {"abbreviation", "colors", "depth_chart"}
PLAYBOOK_KEYS = {"players", "mirror", "routes", "zones", "offense", "defense", "clock", "extends"}


def check_path(path: str | Path) -> str:
    """Raise its problems, or say what it holds. A play is checked with its whole playbook."""
    file = user_path(path)
    # os.path, because Path raises on a name that is too long.
    if os.path.isfile(file) or (file.suffix.lower() in SUFFIXES and not os.path.isdir(file)):  # noqa: PTH112, PTH113
        source = Source.at(file, "")
        tree, _ = parse(source.path, source.content)
        data = tree if isinstance(tree, dict) else {}
        if data.keys() & TEAM_KEYS or ("name" in data and isinstance(data.get("players"), list)):
            return f"team {load_team(file).name}"
        if "grid" in data:
            raise RushsimError(
                f"{file} is a sweep file, which `rushsim sweep` checks as it starts."
            )
        if data.keys() & load_rules().values.keys() or not _is_in_playbook(file, data):
            return f"rule set {load_rules(file).name}"
        if file.suffix.lower() not in SUFFIXES:
            raise RushsimError(f"{file} is left out of its playbook. End its name in .yaml.")
        path = root_of(file)
    book = load_playbook(path)
    return f"{len(book.plays)} plays and {len(book.formations)} formations"


def _is_in_playbook(file: Path, data: dict[str, Any]) -> bool:
    above = {plain(parent.name) for parent in file.absolute().parents[:2]}
    is_placed = plain(file.stem) in TOP_FILES or above & {*PLAY_FOLDERS, "formations"}
    return bool(is_placed or data.keys() & PLAYBOOK_KEYS)
