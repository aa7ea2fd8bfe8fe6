"""Coaches that are ready to take the field, in this process or another."""

import copy
import hashlib
import os
import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from rushsim.coach.arrays import Model
from rushsim.coach.base import HOOKS, BaseCoach, BatchCoach, Coach, defines
from rushsim.coach.loading.discovery import (
    PlugInFile,
    find_coach,
    is_coach_class,
    split_options,
    split_stack,
)
from rushsim.coach.loading.options import read_options
from rushsim.coach.loading.sources import code_fingerprint
from rushsim.errors import RushsimError
from rushsim.playbook.names import fingerprint_of

BASELINE = "baseline"


@dataclass(frozen=True, eq=False)
class Recipe:
    """How to make one coach of a stack."""

    name: str
    source: type[BaseCoach] | BaseCoach | tuple[PlugInFile, str]
    option_text: str = ""  # not the values, whose types a worker may not have loaded yet
    arrays: Model | None = None  # once he is trained

    @property
    def kind(self) -> type[BaseCoach]:
        if isinstance(self.source, tuple):
            kind: type[BaseCoach] = getattr(self.source[0].module(), self.source[1])
            return kind
        return self.source if isinstance(self.source, type) else type(self.source)

    @property
    def options(self) -> dict[str, Any]:
        return read_options(split_options(self.name)[0], self.kind, self.option_text)

    @property
    def is_silent(self) -> bool:
        return not any(defines(self.kind, hook) for hook in HOOKS)

    @property
    def loads(self) -> bool:
        """Whether `load` is called. A learner who plays while he trains has nothing to load."""
        if defines(self.kind, "train"):
            return self.arrays is not None
        return defines(self.kind, "load")

    def make(self) -> BaseCoach:
        """A BatchCoach instance is used as it is. A Coach instance is copied, but not its model."""
        if isinstance(self.source, Coach):
            return copy.deepcopy(self.source, {id(self.source.model): self.source.model})
        if isinstance(self.source, BaseCoach):
            # One that loads may sit on both benches, with a model for each.
            return copy.copy(self.source) if self.loads else self.source
        return self.kind(**self.options)

    @property
    def settings(self) -> object:
        """What sets him apart from others of his class, as a plain value."""
        if not isinstance(self.source, BaseCoach):
            return sorted(self.options.items())
        try:
            return hashlib.sha256(pickle.dumps(vars(self.source))).hexdigest()
        except (pickle.PicklingError, TypeError, AttributeError):
            return os.urandom(16).hex()  # unknown, so like no other

    @property
    def fingerprint(self) -> str:
        arrays = [
            (name, array.shape, array.dtype.str, hashlib.sha256(array.tobytes()).hexdigest())
            for name, array in sorted((self.arrays or {}).items())
        ]
        code = code_fingerprint(self.kind)
        return fingerprint_of(self.kind.__qualname__, code, self.settings, arrays)


@dataclass(frozen=True, eq=False)
class PreparedCoach:
    """A trained stack, without the coaches that would never speak. It pickles."""

    name: str = BASELINE
    recipes: tuple[Recipe, ...] = ()

    @property
    def is_baseline(self) -> bool:
        return not self.recipes

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the code, the options and the models."""
        return fingerprint_of([recipe.fingerprint for recipe in self.recipes])

    @property
    def files(self) -> dict[str, bytes]:
        """The plug-in files that it was named by."""
        files = [each.source[0] for each in self.recipes if isinstance(each.source, tuple)]
        return {Path(file.path).name: file.content for file in files}


OneSpec = str | os.PathLike[str] | type[BaseCoach] | BaseCoach | PreparedCoach | None
CoachSpec = OneSpec | Sequence[OneSpec]


def recipes_of(spec: CoachSpec) -> list[Recipe]:
    """The stack that any way of naming coaches stands for."""
    if spec is None:
        return []
    if isinstance(spec, PreparedCoach):
        return list(spec.recipes)
    if isinstance(spec, str | os.PathLike):
        return [_named(name) for name in split_stack(os.fspath(spec))]
    if isinstance(spec, Coach | BatchCoach):
        return [Recipe(type(spec).__name__, spec)]
    if isinstance(spec, type) and is_coach_class(spec):
        return [Recipe(spec.__name__, spec)]
    if isinstance(spec, list | tuple):
        return [recipe for each in spec for recipe in recipes_of(each)]
    raise RushsimError(f"{spec!r:.80} is not a coach's name, a Coach or a BatchCoach.")


def _named(spec: str) -> Recipe:
    name, text = split_options(spec)
    kind, file, attribute = find_coach(name)
    read_options(name, kind, text)  # refuse wrong ones before anything is trained
    return Recipe(spec, (file, attribute) if file else kind, text)
