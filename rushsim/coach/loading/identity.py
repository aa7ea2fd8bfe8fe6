"""What makes two coaches the same, for the model cache, `--resume`, replays and workers."""

import os
import socket
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rushsim.coach.base import BaseCoach
from rushsim.coach.loading.plug_ins import PlugIn, modules_of, plain_name
from rushsim.coach.loading.sources import ModuleSource
from rushsim.coach.loading.values import Describer, FirstSeen, is_users, path_digest, text_digest
from rushsim.errors import RushsimError
from rushsim.playbook.names import fingerprint_of

_THIS_PROCESS = os.urandom(16)  # marks a mix of old and new code, which no files describe
_first_seen: FirstSeen = WeakKeyDictionary()


def code_of(modules: Iterable[str]) -> dict[str, ModuleSource]:
    """Those modules and what they import, by name."""
    return {
        name: source
        for module in modules
        for name, source in modules_of(module).reached_from(module).items()
    }


def code_fingerprint(code: Mapping[str, ModuleSource]) -> str:
    """The same wherever the code lies, and whatever its outermost package is called."""
    named = [(name.partition(".")[2] or name, each) for name, each in code.items() if each.text]
    texts = sorted((name, text_digest(each.text)) for name, each in named)
    return fingerprint_of(texts, _THIS_PROCESS if any(each.is_behind for _, each in named) else "")


def _place() -> tuple[str, str]:
    return socket.gethostname(), str(Path.cwd())


class Original(NamedTuple):
    """What a coach was made of where he was sent from."""

    place: tuple[str, str]
    modules: dict[str, str]  # digests by name
    files: dict[str, str | None]  # digests by path

    def check(self, coach: str) -> None:
        """Refuse a copy that differs. What is missing here may have served only to train him."""
        for name, digest in self.modules.items():
            source = modules_of(name).source(name)
            if source and text_digest(source.text) != digest:
                raise RushsimError(
                    f"A worker has another version of {plain_name(name)} ({source.path}), which "
                    f"{coach} uses. Give every worker the same code. After an edit, start Python "
                    "and the workers again."
                )
        for path, content in self.files.items() if self.place != _place() else ():
            if content and path_digest(path) not in (content, None):
                raise RushsimError(
                    f"A worker has another version of {path}, which {coach} names. Give every "
                    'worker the same file, or annotate it `Annotated[Path, "output"]` if he only '
                    "writes it."
                )


@dataclass(frozen=True)
class Identity:
    """A coach before training. Files count by what is in them when it is asked."""

    code: dict[str, ModuleSource]
    kind: str  # a hash of his class
    options: str  # a hash
    paths: tuple[str, ...]  # that his options name

    @property
    def files(self) -> dict[str, str | None]:
        return {path: path_digest(path) for path in self.paths}

    @property
    def class_fingerprint(self) -> str:
        return fingerprint_of(code_fingerprint(self.code), self.kind)

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.class_fingerprint, self.options, list(self.files.values()))

    @property
    def plug_ins(self) -> list[PlugIn]:
        return [each for each in set(map(modules_of, self.code)) if isinstance(each, PlugIn)]

    def original(self) -> Original:
        # A script's classes are sent whole, and a worker's `__main__` is another.
        modules = {k: text_digest(each.text) for k, each in self.code.items() if k != "__main__"}
        return Original(_place(), modules, self.files)


def identify(
    kind: type[BaseCoach], options: Mapping[str, object], name: str = "", module: str = ""
) -> Identity:
    """With a `name` in a `module`, the text says all about the class. Without, Python is asked."""
    bases = (base for base in kind.__mro__ if issubclass(base, BaseCoach) or is_users(base))
    code = code_of({module or kind.__module__, *(base.__module__ for base in bases)})
    describe = Describer()
    settings = describe(dict(sorted(options.items())))
    if describe.is_opaque:
        settings = os.urandom(16)  # unknown, so like no other
    traits = fingerprint_of(name or Describer(_first_seen)(kind))
    return Identity(code, traits, fingerprint_of(settings), tuple(describe.paths))
