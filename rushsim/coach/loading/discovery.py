"""From a coach's name to its class and options."""

import importlib
import inspect
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path, PurePath
from types import ModuleType
from typing import NamedTuple

from rushsim.coach.base import FORM_NAMES, FORMS, BaseCoach
from rushsim.coach.errors import CoachCode
from rushsim.coach.loading.plug_ins import PlugIn, read_plug_in
from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import user_path
from rushsim.playbook.names import plain, quoted, suggest

GROUP = "rushsim.coaches"


class FoundCoach(NamedTuple):
    kind: type[BaseCoach]
    module: PlugIn | str  # in which he was found
    attribute: str  # his name there


def installed_coaches() -> dict[str, EntryPoint]:
    return dict(sorted((point.name, point) for point in entry_points(group=GROUP)))


def is_coach_class(thing: object) -> bool:
    return isinstance(thing, type) and issubclass(thing, FORMS)


def split_stack(spec: str) -> list[str]:
    """The coaches of `a+b[x=1]`. A `+` in brackets or in the name of a file joins nothing."""
    pieces = re.split(r"\+(?![^\[]*\])", spec)
    names = []
    while pieces:
        ends = range(len(pieces), 1, -1)
        end = next((k for k in ends if _is_file(split_options("+".join(pieces[:k]))[0])), 1)
        names.append("+".join(pieces[:end]).strip())
        del pieces[:end]
    if not all(names):
        raise RushsimError(f"A coach's name is missing in {quoted(spec)}.")
    return names


def split_options(spec: str) -> tuple[str, str]:
    match = re.fullmatch(r"(.*)\[([^\[\]]*)\]", spec.strip())
    return (match[1].strip(), match[2]) if match else (spec.strip(), "")


def _file_and_class(name: str) -> tuple[str, str] | None:
    match = re.fullmatch(r"(.*\.py)(?::(\w+))?", name, re.IGNORECASE)
    return (match[1], match[2] or "") if match else None


def _is_file(name: str) -> bool:
    parts = _file_and_class(name)
    return parts is not None and os.path.isfile(user_path(parts[0]))  # noqa: PTH113 - Path may raise


def find_coach(name: str) -> FoundCoach:
    """An entry point's name, `file.py`, `file.py:Class` or `module:Class`."""
    if parts := _file_and_class(name):
        return _from_file(*parts)
    if re.fullmatch(r"\w[\w.]*:\w+", name):
        module_name, attribute = name.split(":")
        return FoundCoach(
            _pick(_import(module_name), attribute, module_name), module_name, attribute
        )
    known = installed_coaches()
    point = next((each for key, each in known.items() if plain(key) == plain(name)), None)
    if point is None:
        if "[" in name or "]" in name:
            raise RushsimError(f"Cannot read {quoted(name)}. Options go as name[a=1,b=2].")
        if _is_file(f"{name}.py"):
            raise RushsimError(f"No coach is named {quoted(name)}. Did you mean {name}.py?")
        fix = f"{suggest(name, known)} A coach can also be a FILE.py or a module:Class."
        raise RushsimError(f"No coach is named {quoted(name)}. {fix.strip()}")
    with CoachCode(name):
        kind = point.load()
    if not is_coach_class(kind):
        raise RushsimError(f"{point.value} is not a {FORM_NAMES}.")
    return FoundCoach(kind, point.module, point.attr)


def _import(name: str) -> ModuleType:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)  # last, so that nothing there hides an installed module
    with CoachCode(name):
        try:
            return importlib.import_module(name)
        except ModuleNotFoundError as error:
            if not f"{name}.".startswith(f"{error.name}."):  # it is one of its own imports
                raise
    raise RushsimError(f"There is no module {name}. Install it, or name the coach by its .py file.")


def _from_file(name: str, attribute: str) -> FoundCoach:
    path = user_path(name)
    try:
        file = read_plug_in(path.resolve())
    except OSError as error:
        raise RushsimError(f"Cannot read the coach {name}: {error.strerror}.") from None
    with CoachCode(name):
        module = file.module()
    attribute = attribute or _only_coach(module, name)
    return FoundCoach(_pick(module, attribute, name), file, attribute)


def _coach_names(module: ModuleType) -> list[str]:
    found = inspect.getmembers(module, is_coach_class)
    return [name for name, kind in found if kind not in FORMS]


def _only_coach(module: ModuleType, where: str) -> str:
    """The one coach that the file defines, not counting those from which another derives."""
    kinds = {getattr(module, name): name for name in _coach_names(module)}
    own = [kind for kind in kinds if kind.__module__ == module.__name__]
    names: Sequence[str] = [kinds[k] for k in own if not any(k in o.__mro__[1:] for o in own)]
    if not names:
        raise RushsimError(f"{where} defines no subclass of {FORM_NAMES}.")
    if len(names) > 1:
        choices = " or ".join(f"{PurePath(where)}:{name}" for name in names)
        raise RushsimError(f"{where} defines several coaches. Name one: {choices}.")
    return names[0]


def _pick(module: ModuleType, attribute: str, where: str) -> type[BaseCoach]:
    if attribute not in _coach_names(module):
        fix = suggest(attribute, _coach_names(module))
        raise RushsimError(f"{where} has no coach named {quoted(attribute)}. {fix}".strip())
    kind: type[BaseCoach] = getattr(module, attribute)
    return kind
