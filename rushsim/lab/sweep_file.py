"""Sweep files, with every mistake reported at its line."""

import os
import re
from collections.abc import Iterator, Mapping
from math import prod
from pathlib import Path
from typing import Any

from rushsim.coach.errors import CoachError
from rushsim.coach.loading.prepared import recipes_of
from rushsim.errors import RushsimError
from rushsim.lab.parameters import MOST_CELLS, SweepPlan, new_request, with_setting
from rushsim.playbook.files import yaml_tree
from rushsim.playbook.files.documents import Document, Source
from rushsim.playbook.files.locations import user_path
from rushsim.playbook.names import quoted
from rushsim.playbook.plans.values import DECIMAL_COMMA, as_list
from rushsim.playbook.problems import Problems
from rushsim.runs.execution.batch import UNCOACHED, prepare
from rushsim.runs.requests.changes import parse_value
from rushsim.runs.requests.request import Request

FORMAT_VERSION = 1

_OWN_KEYS = ("version", "description", "simulate", "grid")


def _flat(tree: Mapping[str, Any], path: str, prefix: str = "") -> Iterator[tuple[str, str, Any]]:
    """(key, path, value), with `tuning: {grip: 6}` read as `tuning.grip: 6`."""
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{path}/{key}", f"{prefix}{key}.")
        else:
            yield prefix + key, f"{path}/{key}", value


def _order(key: str) -> tuple[bool, ...]:
    """Playbooks and rules come before the plays and situations that depend on them."""
    return not key.endswith("playbook"), not key.startswith("rules"), "." in key


def _tried(request: Request, key: str, value: Any, folder: Path) -> Request:
    """The request with that setting, if it could then be played."""
    if not isinstance(value, str) or not value:
        fix = "Put lists under `grid`." if isinstance(value, list) else ""
        raise RushsimError(f"`{key}` takes one value here, not {quoted(value or None)}. {fix}")
    if "." in key and re.fullmatch(r"[-+]?\d+,\d+", value) and "_ai" not in key:
        raise RushsimError(f"`{key}` cannot be {quoted(value)}. {DECIMAL_COMMA}")
    request = with_setting(request, key, value, folder)
    checked = prepare(request, coaches=UNCOACHED).request
    if (field := key.partition(".")[0]) in request.COACHES:
        recipes_of(getattr(checked, field))
    return request


def _grid_problems(document: Document, grid: list[tuple[str, str, Any]]) -> Problems:
    problems, lines = Problems(), document.source.content.splitlines()
    for key, path, values in grid:
        written = b"".join(lines[document.line(path) - 1 : document.line(path)]).partition(b"#")[0]
        numbers = [parse_value(value) for value in as_list(values)]
        if not numbers:
            problems.append(document.problem(path, f"`{key}` has no values.", "List some."))
        elif len(numbers) > 1 and re.search(rb"\d,\d", written) and re.search(rb"\d, ", written):
            cause = f"In `{key}`, some commas have a space after them and some do not."
            problems.append(document.problem(path, cause, DECIMAL_COMMA))
        elif twice := [n for place, n in enumerate(numbers) if n in numbers[:place]]:
            cause = f"`{key}` lists {quoted(twice[0])} twice."
            problems.append(document.problem(path, cause, "Keep one."))
    return problems


def _open(path: Path) -> Document:
    source = Source.at(path, path.name)
    document = Document(source, *yaml_tree.parse(source.path, source.content))
    if not isinstance(document.data, dict):
        raise document.error("", "A sweep file is a mapping (`key: value` lines) with a `grid`.")
    if parse_value(version := document.data.get("version") or FORMAT_VERSION) != FORMAT_VERSION:
        cause = f"This file is version {quoted(version)}, and this rushsim reads {FORMAT_VERSION}."
        raise document.error("/version", cause)
    return document


def read_sweep(file: str | os.PathLike[str], overrides: Mapping[str, Any]) -> SweepPlan:
    """`overrides` take the place of the file's settings."""
    path = user_path(file)
    document = _open(path)
    data, problems = document.data, Problems()
    try:
        request = new_request(data.get("simulate"))
    except RushsimError as error:
        raise document.error("/simulate", str(error)) from None
    for key, value in overrides.items():
        request = with_setting(request, key, value)
    prepare(request, coaches=UNCOACHED)

    base = request
    fixed = _flat({key: value for key, value in data.items() if key not in _OWN_KEYS}, "")
    settings = [entry for entry in fixed if entry[0] not in overrides]
    grid = list(_flat(data["grid"], "/grid")) if isinstance(data.get("grid"), dict) else []
    if not grid:
        fix = "Add `grid:` with lines such as `situation.yardline: [25, 50, 75]` under it."
        problems.append(document.problem("/grid", "There is nothing to sweep.", fix))
    elif (cells := prod(len(as_list(values)) for _, _, values in grid)) > MOST_CELLS:
        cause = f"The grid has {cells:,} cells, and the most is {MOST_CELLS:,}."
        raise document.error("/grid", cause, "Use fewer values.")
    problems += _grid_problems(document, grid)

    entries = [(key, place, [value]) for key, place, value in settings]
    entries += [(key, place, as_list(values)) for key, place, values in grid]
    seen, failed = set(), set()
    for key, place, values in sorted(entries, key=lambda entry: _order(entry[0])):
        if key in seen:
            problems.append(document.problem(place, f"`{key}` is given twice.", "Keep one."))
        seen.add(key)
        if key.partition(".")[0] in failed:
            continue
        valid = []
        for number, value in enumerate(values):
            try:
                valid.append(_tried(request, key, value, path.parent))
            except CoachError:
                raise
            except RushsimError as error:
                problems.append(document.problem(f"{place}/{number}", str(error).strip()))
        request = valid[0] if valid else request
        failed |= set() if valid else {key}
    problems.raise_any()
    for key, _, value in settings:
        base = with_setting(base, key, value, path.parent)
    axes = {key: as_list(values) for key, _, values in grid}
    return SweepPlan(base, axes, path.parent, document.source.content)
