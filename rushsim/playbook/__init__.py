"""Play, formation, team and rule files, checked and compiled into the engine's tables."""

from rushsim.playbook.compiler import CompiledBook, compile_book
from rushsim.playbook.formations import Formation
from rushsim.playbook.locations import cache_dir, data_dir
from rushsim.playbook.playbook import Playbook, load_playbook, shipped_playbooks
from rushsim.playbook.plays import FAMILIES, Play
from rushsim.playbook.problems import PlaybookError, Problem
from rushsim.playbook.rules import Rules, load_rules, shipped_rules
from rushsim.playbook.teams import DEFAULT_TEAMS, Team, load_team, shipped_teams
from rushsim.playbook.tuning import load_tuning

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
