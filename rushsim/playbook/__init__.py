"""Play, formation, team and rule files, checked and compiled into the engine's tables."""

from rushsim.playbook.compile.compiler import CompiledBook, compile_book
from rushsim.playbook.files.locations import cache_dir, data_dir
from rushsim.playbook.model.formations import Formation
from rushsim.playbook.model.playbook import Playbook, load_playbook, shipped_playbooks
from rushsim.playbook.model.plays import FAMILIES, Play
from rushsim.playbook.model.rules import Rules, load_rules, shipped_rules
from rushsim.playbook.model.teams import DEFAULT_TEAMS, Team, load_team, shipped_teams
from rushsim.playbook.model.tuning import load_tuning
from rushsim.playbook.problems import PlaybookError, Problem

__all__ = [
    "DEFAULT_TEAMS",
    "FAMILIES",
    "CompiledBook",
    "Formation",
    "Play",
    "Playbook",
    "PlaybookError",
    "Problem",
    "Rules",
    "Team",
    "cache_dir",
    "compile_book",
    "data_dir",
    "load_playbook",
    "load_rules",
    "load_team",
    "load_tuning",
    "shipped_playbooks",
    "shipped_rules",
    "shipped_teams",
]
