"""Names for the things that an experiment tells apart."""

import os
from collections import Counter
from collections.abc import Iterable
from typing import Any

from rushsim.coach.loading.prepared import BASELINE, PreparedCoach
from rushsim.plain_text import one_line
from rushsim.playbook import Playbook, Rules, Team
from rushsim.sim.starts import Situation


def name_of(thing: Any) -> str:
    if isinstance(thing, str | os.PathLike):
        return str(os.fspath(thing))
    if isinstance(thing, PreparedCoach | Playbook | Rules | Team):
        return thing.name
    if isinstance(thing, list | tuple):
        return "+".join(map(name_of, thing))
    if isinstance(thing, Situation | int | float):
        return str(thing)
    return BASELINE if thing is None else getattr(thing, "__name__", type(thing).__name__)


def distinct_names(things: Iterable[Any]) -> list[str]:
    """A name that comes again is numbered."""
    names, seen = [], Counter[str]()
    for name in map(one_line, map(name_of, things)):
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return names
