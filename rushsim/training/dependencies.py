"""What a cached piece depends on: its builder, and all that the scout used while it was built."""

import inspect
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

from rushsim.coach.base import BaseCoach
from rushsim.coach.loading.identity import code_fingerprint, code_of
from rushsim.coach.loading.plug_ins import PREFIX
from rushsim.coach.loading.prepared import Recipe
from rushsim.coach.loading.sources import loaded_text, read_text
from rushsim.coach.loading.values import SCALARS, held_by, path_digest, text_digest
from rushsim.playbook import CompiledBook, Play, Playbook
from rushsim.playbook.names import fingerprint_of
from rushsim.training.model_cache import described

_CLOCK_RULES = ("seconds", "timeouts", "overtime")  # how their names end

_building: ContextVar[tuple[set[str], ...]] = ContextVar("building", default=())


def note(*use: object) -> None:
    """Tell the pieces that are being built of something that `value_of` knows."""
    note_all([json.dumps(use)])


def note_all(uses: Sequence[str]) -> None:
    for noted in _building.get():
        noted.update(uses)


def is_building() -> bool:
    return bool(_building.get())


def note_coach(recipe: Recipe) -> None:
    """By his files, since reading the cache must never load the code that it names."""
    if not is_building() or isinstance(recipe.source, BaseCoach):
        return
    for name, source in recipe.identity.code.items():
        note("plug-in" if name.startswith(PREFIX) else "module", source.path)
    for path in recipe.identity.paths:
        note("file", path)


@contextmanager
def noting() -> Iterator[set[str]]:
    noted: set[str] = set()
    token = _building.set((*_building.get(), noted))
    try:
        yield noted
    finally:
        _building.reset(token)


def settled(noted: set[str], playbooks: Sequence[Playbook], declared: str) -> list[str]:
    """A playbook that was read counts whole, unless `depends_on` has said which plays matter."""
    uses = set(noted)
    for whose, playbook in enumerate(playbooks):
        if (reads := json.dumps(["reads", whose])) in uses:
            uses.remove(reads)
            if not any(play.fingerprint in declared for play in playbook.plays.values()):
                uses.add(json.dumps(["playbook", whose]))
    return sorted(uses)


def usual_plays(playbook: Playbook, side: int, formation: str | None) -> list[Play]:
    plays = [play for play in playbook.plays.values() if play.side == side and not play.special]
    return [play for play in plays if formation in (None, play.formation)]


def value_of(use: str, book: CompiledBook, team: int, sides: Sequence[str]) -> object:
    """What a noted thing is now. A playbook is 0 for the coach's own and 1 for the opponent's."""
    match json.loads(use):
        case ["team"]:
            return team
        case ["sides"]:
            return tuple(sides)
        case ["rules"]:
            return book.rules.fingerprint
        case ["rules of a play"]:
            return {k: v for k, v in book.rules.values.items() if not k.endswith(_CLOCK_RULES)}
        case ["playbook", whose]:
            return book.playbooks[team ^ whose].fingerprint
        case ["ids", whose, side, formation]:
            return [play.id for play in usual_plays(book.playbooks[team ^ whose], side, formation)]
        case ["plays", whose, name]:  # a play or a formation
            plays = book.playbooks[team ^ whose].plays.values()
            return described([play for play in plays if name in (play.id, play.formation)], ())
        case ["plug-in", path]:
            return text_digest(read_text(path))
        case ["module", path]:
            return text_digest(loaded_text(path))
        case ["file", path]:
            return path_digest(path)
    return None


def builder_of(build: Callable[..., Any], kind: type | None) -> tuple[str | None, bool]:
    """A hash of its code, or None if that has no file, and whether it is part of that class."""
    held: list[object] = []
    while isinstance(build, partial):
        held += [*build.args, *build.keywords.values()]
        build = build.func
    given = [each for each in held if isinstance(each, SCALARS)]
    build = inspect.unwrap(build)
    held += held_by(build) if inspect.isfunction(build) else [getattr(build, "__self__", build)]
    module, name = getattr(build, "__module__", ""), getattr(build, "__qualname__", "")
    code = code_of([module] if module else [])
    fingerprint = fingerprint_of(code_fingerprint(code), given) if module in code else None
    bases: Iterable[type] = kind.__mro__ if kind else ()
    is_method = any(name.startswith(f"{base.__qualname__}.") for base in bases)
    return fingerprint, is_method or any(isinstance(each, BaseCoach) for each in held)
