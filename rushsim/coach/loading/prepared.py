"""Coaches that are ready to take the field, in this process or another."""

import copy
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from rushsim.coach.arrays import Model
from rushsim.coach.base import FORM_NAMES, FORMS, HOOKS, BaseCoach, Coach, defines, form_of
from rushsim.coach.loading.discovery import find_coach, is_coach_class, split_options, split_stack
from rushsim.coach.loading.identity import Identity, Original, identify
from rushsim.coach.loading.options import is_output, option_pairs, parameters_of, read_options
from rushsim.coach.loading.plug_ins import PlugIn
from rushsim.coach.loading.values import Describer
from rushsim.errors import RushsimError
from rushsim.playbook.names import field_name, fingerprint_of

BASELINE = "baseline"
_LOCAL = ("kind", "_is_checked")  # what a recipe has found out in this process


@dataclass(frozen=True, eq=False)
class Recipe:
    """How to make one coach of a stack."""

    name: str
    source: type[BaseCoach] | BaseCoach | tuple[PlugIn | str, str]  # or a module and a name in it
    option_text: str = ""  # not the values, whose types a worker may not have loaded yet
    arrays: Model | None = None  # once he is trained
    original: Original | None = None  # once he has been sent to another process

    def __getstate__(self) -> dict[str, Any]:
        """Plug-ins come first, since his class may have to be imported from one."""
        state = {name: value for name, value in vars(self).items() if name not in _LOCAL}
        original = self.original or self.identity.original()
        sent = {"identity": self.identity, "original": original}
        return {"_plug_ins": self.identity.plug_ins} | state | sent

    @cached_property
    def kind(self) -> type[BaseCoach]:
        if isinstance(self.source, tuple):
            where, name = self.source
            module = import_module(where) if isinstance(where, str) else where.module()
            kind: type[BaseCoach] = attrgetter(name)(module)
            return kind
        return self.source if isinstance(self.source, type) else type(self.source)

    @property
    def plug_in(self) -> PlugIn | None:
        """The file that he was named by."""
        where = self.source[0] if isinstance(self.source, tuple) else None
        return where if isinstance(where, PlugIn) else None

    @property
    def options(self) -> dict[str, Any]:
        return read_options(split_options(self.name)[0], self.kind, self.option_text)

    @property
    def is_silent(self) -> bool:
        return not any(defines(self.kind, hook) for hook in HOOKS)

    @property
    def is_empty(self) -> bool:
        """Whether he is `baseline` by intent: he has no method, not even a misspelt one."""
        bases = (base for base in self.kind.__mro__ if base not in form_of(self.kind).__mro__)
        members = (each for base in bases for each in vars(base).items())
        return not any(callable(member) and name[0] != "_" for name, member in members)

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

    @cached_property
    def identity(self) -> Identity:
        parameters = parameters_of(self.kind)
        if isinstance(self.source, BaseCoach):
            state = self.source.__getstate__()
            options = state if isinstance(state, dict) else {"state": state}
        else:
            options = {name: each.default for name, each in parameters.items()} | self.options
        outputs = [name for name, each in parameters.items() if is_output(each)]
        options = {name: value for name, value in options.items() if name not in outputs}
        if not isinstance(self.source, tuple):
            return identify(self.kind, options)
        where, name = self.source
        module = where if isinstance(where, str) else where.module().__name__
        return identify(self.kind, options, name, module)

    @property
    def fingerprint(self) -> str:
        arrays = Describer()(dict(sorted((self.arrays or {}).items())))
        return fingerprint_of(self.identity.fingerprint, arrays)

    @property
    def named_files(self) -> list[str]:
        """The paths that were written among his options."""
        describe = Describer()
        describe(self.options)
        return describe.paths

    def trained(self, arrays: Model) -> "Recipe":
        recipe = replace(self, arrays=arrays)
        vars(recipe)["identity"] = self.identity  # of an instance, as it was before he trained
        return recipe

    def name_without_outputs(self) -> str:
        """As he was named, but for the options that have him write a file."""
        outputs = [field_name(k) for k, each in parameters_of(self.kind).items() if is_output(each)]
        pairs = option_pairs(self.option_text)
        kept = [pair for pair in pairs if field_name(pair.partition("=")[0].strip()) not in outputs]
        return split_options(self.name)[0] + (f"[{','.join(kept)}]" if kept else "")

    def check_copy(self) -> None:
        """In a worker, refuse to be other than the coach who was sent."""
        if self.original and not vars(self).get("_is_checked"):
            self.original.check(self.name)
            vars(self)["_is_checked"] = True


@dataclass(frozen=True, eq=False)
class PreparedCoach:
    """A trained stack, without the coaches that would never speak. It pickles."""

    name: str = BASELINE
    recipes: tuple[Recipe, ...] = ()
    has_idlers: bool = False  # whether one was left out who is not simply the empty coach

    @property
    def is_baseline(self) -> bool:
        return not self.recipes

    @property
    def fingerprint(self) -> str:
        """A hash of the code, the options, their files and the models."""
        return fingerprint_of([recipe.fingerprint for recipe in self.recipes])

    @property
    def files(self) -> dict[str, bytes]:
        """The plug-in files that it was named by."""
        plug_ins = filter(None, (each.plug_in for each in self.recipes))
        files = [each.sources[each.entry] for each in plug_ins]
        return {Path(file.path).name: file.text for file in files}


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
    if isinstance(spec, FORMS):
        return [Recipe(type(spec).__name__, spec)]
    if isinstance(spec, type) and is_coach_class(spec):
        return [Recipe(spec.__name__, spec)]
    if isinstance(spec, list | tuple):
        return [recipe for each in spec for recipe in recipes_of(each)]
    raise RushsimError(f"{spec!r:.80} is not a coach's name, or a {FORM_NAMES}.")


def _named(spec: str) -> Recipe:
    name, text = split_options(spec)
    kind, module, attribute = find_coach(name)
    read_options(name, kind, text)  # refuse wrong ones before anything is trained
    return Recipe(spec, (module, attribute), text)
