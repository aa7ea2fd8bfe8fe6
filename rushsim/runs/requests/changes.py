"""Changes by name, such as `tuning.grip` or `home_team.wr.speed`: for `--set` and for sweeps."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any

from rushsim.coach.loading.discovery import split_options, split_stack
from rushsim.coach.loading.options import option_pairs
from rushsim.errors import RushsimError
from rushsim.playbook import (
    DEFAULT_TEAMS,
    CompiledBook,
    Playbook,
    Rules,
    Team,
    load_playbook,
    load_rules,
    load_team,
)
from rushsim.playbook.names import field_name, plain, quoted, suggest
from rushsim.playbook.plans.values import is_number
from rushsim.runs.requests.request import Request
from rushsim.runs.tables.columns import Label
from rushsim.sim.starts import Situation


@dataclass(frozen=True, eq=False)
class Setup:
    """What a book is compiled from. It is small, whereas a sweep could not hold all its books."""

    playbooks: tuple[Playbook, Playbook]
    teams: tuple[Team, Team]
    rules: Rules
    tuning: Mapping[str, float]


@lru_cache(maxsize=2)
def book_of(setup: Setup) -> CompiledBook:
    return CompiledBook(setup.playbooks, setup.teams, setup.rules, setup.tuning)


def parse_value(value: Any) -> Label:
    """A number, if that is what the text spells."""
    if not isinstance(value, str):
        return value.item() if hasattr(value, "item") else value  # type: ignore[no-any-return]
    if is_number(value.strip()):
        return int(value) if re.fullmatch(r"[-+]?\d{1,18}", value.strip()) else float(value)
    return value.strip()


def _with_option(spec: object, field: str, option: str, value: Label) -> str:
    names = split_stack(os.fspath(spec)) if isinstance(spec, str | os.PathLike) else []
    if len(names) != 1:
        raise RushsimError(f"To set {field}.{option}, {field} must be the name of one coach.")
    name, text = split_options(names[0])
    kept = [pair for pair in option_pairs(text) if field_name(pair.partition("=")[0]) != option]
    return f"{name}[{','.join([*kept, f'{option}={value}'])}]"


def _with_situation(situation: Situation | None, name: str, value: Any) -> Situation:
    known = [each.name for each in fields(Situation)]
    if name not in known:
        raise RushsimError(f"A situation has no {quoted(name)}. {suggest(name, known)}")
    value = plain(value) if name in ("offense", "opening_kicker") else value
    return replace(situation or Situation(), **{name: value})


def apply_changes(request: Request) -> Request:
    """With changes to coaches and the situation made. Those that remain are for `setup_of`."""
    remaining = {}
    groups = [*request.COACHES, *request.by_team(request.SIDES, "_team"), "rules", "tuning"]
    for key, given in request.changes.items():
        value, (group, _, name) = parse_value(given), field_name(key).partition(".")
        if group not in (*groups, "situation") or not name:
            fix = suggest(key, [f"{each}.{name or 'NAME'}" for each in (*groups, "situation")])
            raise RushsimError(f"{quoted(key)} cannot be set. {fix}")
        if group == "situation":
            request = request.but(situation=_with_situation(request.situation, name, value))
        elif group in request.COACHES:
            coach = _with_option(getattr(request, group), group, name, value)
            request = request.but(**{group: coach})
        else:
            remaining[f"{group}.{name}"] = value
    return request.but(changes=remaining)


def setup_of(request: Request) -> Setup:
    """Load the files of a request that has been through `apply_changes`."""

    def changes(group: str) -> dict[str, Any]:
        head = f"{group}."
        return {k.removeprefix(head): v for k, v in request.changes.items() if k.startswith(head)}

    def team(field: str, default: str) -> Team:
        loaded = load_team(getattr(request, field) or default)
        for name, change in changes(field).items():
            position, _, rating = name.rpartition(".")
            loaded = loaded.adjusted(position or None, **{rating: change})
        return loaded

    home, away = (
        load_playbook(getattr(request, field) or request.playbook)
        for field in request.by_team(request.SIDES, "_playbook")
    )
    hosts, guests = map(team, request.by_team(request.SIDES, "_team"), DEFAULT_TEAMS)
    rules = load_rules(request.rules)
    rules = rules.replace(**changes("rules")) if changes("rules") else rules
    return Setup((home, away), (hosts, guests), rules, rules.tuned(changes("tuning")))
