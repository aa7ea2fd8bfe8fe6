"""Checking whatever a user points at: a playbook, one of its files, a team or a rule set."""

import os
from pathlib import Path

from rushsim.playbook.documents import Source
from rushsim.playbook.folders import root_of
from rushsim.playbook.playbook import load_playbook
from rushsim.playbook.rules import load_rules
from rushsim.playbook.teams import load_team
from rushsim.playbook.yaml_tree import parse

TEAM_KEYS = {"abbreviation", "colors", "depth_chart"}


def check_path(path: str | Path) -> str:
    """Raise its problems, or say what it holds. A play is checked with its whole playbook."""
    if os.path.isfile(path):  # noqa: PTH113 - Path raises on a name that is too long
        source = Source.at(Path(path), "")
        tree, _ = parse(source.path, source.content)
        keys = tree.keys() if isinstance(tree, dict) else set()
        if keys & TEAM_KEYS:
            return f"team {load_team(Path(path)).name}"
        if keys & load_rules().values.keys():
            return f"rule set {load_rules(Path(path)).name}"
        path = root_of(Path(path))
    book = load_playbook(path)
    return f"{len(book.plays)} plays and {len(book.formations)} formations"
