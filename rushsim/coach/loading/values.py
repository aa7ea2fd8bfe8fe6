"""Any Python value as a plain one, which is the same in every process."""

import hashlib
import os
import pickle
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from rushsim.coach.loading.plug_ins import modules_of, plain_name
from rushsim.coach.loading.sources import is_library
from rushsim.playbook import CompiledBook, Playbook, Rules, Team
from rushsim.playbook.files.locations import MANIFEST
from rushsim.playbook.names import fingerprint_of

SCALARS = type(None), bool, int, float, complex, str, bytes, range
LARGEST_TEXT = 1 << 24

FirstSeen = MutableMapping[FunctionType, object]


def text_digest(text: bytes) -> str:
    """Whatever its line ends, and with or without a byte-order mark."""
    return hashlib.sha256(b"\n".join(text.removeprefix(b"\xef\xbb\xbf").splitlines())).hexdigest()


@lru_cache(maxsize=4096)
def _file_digest(path: Path, size: int, *times: int) -> str:
    with path.open("rb") as file:
        if size > LARGEST_TEXT:
            return hashlib.file_digest(file, "sha256").hexdigest()
        return _content_digest(file.read())


def _content_digest(content: bytes) -> str:
    with suppress(UnicodeError):
        if "\0" not in content.decode():
            return text_digest(content)
    return hashlib.sha256(content).hexdigest()


def path_digest(name: str | os.PathLike[str]) -> str | None:
    """Of a file's content, or of a folder's without the runs in it. None if there is neither."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path raises on an unknown ~user
    with suppress(OSError):
        if path.is_file():
            status = path.stat()
            if status.st_size < 1 << 20:  # it may be rewritten within one tick of the clock
                return _content_digest(path.read_bytes())
            return _file_digest(path.resolve(), status.st_size, status.st_mtime_ns)
        inside = [
            (each.name, path_digest(each))
            for each in sorted(path.iterdir())
            if not each.name.startswith((".", "__pycache__"))
            and not (each.is_dir() and (each.is_symlink() or (each / MANIFEST).exists()))
        ]
        return fingerprint_of(inside)
    return None


def is_users(thing: type | FunctionType) -> bool:
    source = modules_of(name := str(thing.__module__)).source(name)
    return not is_library(source.path) if source else name == "__main__"


def members_of(holder: type | ModuleType) -> dict[str, Any]:
    """Without those that Python puts there."""
    return {
        name: member
        for name, member in list(vars(holder).items())
        if not name.startswith(("__", "_abc_")) or isinstance(member, FunctionType)
    }


def held_by(function: FunctionType) -> Iterator[object]:
    """Its defaults, and the variables that it has taken from around it."""
    yield from (*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values())
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # not assigned yet
            yield cell.cell_contents


class Describer:
    """It collects the `paths` that it meets, and knows if anything `is_opaque`."""

    def __init__(self, first_seen: FirstSeen | None = None) -> None:
        """With `first_seen`, a list that a function holds and goes on filling stays as it was."""
        self._first_seen = first_seen
        self.paths: list[str] = []
        self.is_opaque = False
        self._seen: list[int] = []  # what is being described, against cycles

    def __call__(self, thing: Any) -> object:
        if isinstance(thing, (*SCALARS, Enum, np.generic)):
            return repr(thing)
        if id(thing) in self._seen:
            return "itself"
        self._seen.append(id(thing))
        try:
            return self._parts(thing)
        except (pickle.PicklingError, TypeError, AttributeError, ValueError, RuntimeError):
            self.is_opaque = True
            return type(thing).__name__
        finally:
            self._seen.pop()

    def _parts(self, thing: Any) -> object:
        if isinstance(thing, os.PathLike):
            self.paths.append(os.fspath(thing))
            return Path(thing).name  # the same in another checkout
        if isinstance(thing, CompiledBook | Playbook | Rules | Team):
            return thing.fingerprint
        if isinstance(thing, np.ndarray):
            if thing.dtype.hasobject:
                return self(thing.tolist())
            return thing.shape, thing.dtype.str, hashlib.sha256(thing.tobytes()).hexdigest()
        if isinstance(thing, Mapping):
            return [(self(key), self(value)) for key, value in thing.items()]
        if isinstance(thing, set | frozenset):
            return sorted(repr(self(each)) for each in thing)
        if isinstance(thing, list | tuple):
            return [self(each) for each in thing]
        if isinstance(thing, ModuleType | type | FunctionType | CodeType):
            return self._code(thing)
        if isinstance(thing, staticmethod | classmethod):
            return self(thing.__func__)
        if isinstance(thing, property):
            return self(thing.fget)
        reduced = thing.__reduce_ex__(4)
        if isinstance(reduced, str):
            return reduced
        return [self(list(each) if isinstance(each, Iterator) else each) for each in reduced]

    def _code(self, thing: ModuleType | type | FunctionType | CodeType) -> object:
        if isinstance(thing, ModuleType):
            return plain_name(thing.__name__)
        if isinstance(thing, CodeType):
            return thing.co_code, thing.co_names, self(thing.co_consts)
        if not is_users(thing):
            return thing.__qualname__
        if isinstance(thing, type):
            return thing.__qualname__, self(members_of(thing)), self(thing.__bases__)
        held = list(held_by(thing))
        lists = self([each for each in held if isinstance(each, list)])
        if self._first_seen is not None:
            lists = self._first_seen.setdefault(thing, lists)
        others = [each for each in held if not isinstance(each, list)]
        parts = [thing.__code__, lists, others, vars(thing)]
        if "__file__" not in thing.__globals__:  # in a notebook, no text gives its constants
            parts.append([thing.__globals__.get(name) for name in thing.__code__.co_names])
        return self(parts)
