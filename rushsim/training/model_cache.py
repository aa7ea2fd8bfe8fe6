"""Trained arrays on disk, under a key of all that they depend on."""

import os
import re
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from rushsim.coach.arrays import Model
from rushsim.coach.loading.values import path_digest
from rushsim.errors import RushsimError
from rushsim.playbook import Play, Playbook, cache_dir

FORMAT = 1
MOST_BYTES = 1 << 30  # past this, the files that were used longest ago go
LEEWAY = 0.01  # the share of that which a process may write before it counts the files again

_unchecked: dict[Path, int] = {}  # by folder: bytes written since they were counted


def plain_arrays(model: object, origin: str) -> Model:
    """The model as arrays that can be stored without pickle."""
    if not isinstance(model, Mapping) or not all(isinstance(name, str) for name in model):
        kind = type(model).__name__
        raise RushsimError(f"{origin} must return a dict of arrays by name, not a {kind}.")
    arrays = {name: np.asarray(value) for name, value in model.items()}
    for name, array in arrays.items():
        if array.dtype.hasobject:
            raise RushsimError(f"{origin} returned objects in {name!r}: use numbers or text.")
    return arrays


def described(thing: Any, playbooks: Sequence[Playbook]) -> object:
    """A plain value that changes when the thing does. A play's id stands for the play."""

    def each(items: Any) -> list[object]:
        return [described(item, playbooks) for item in items]

    if isinstance(thing, str):
        return str(thing), each(book.plays[thing] for book in playbooks if thing in book.plays)
    if isinstance(thing, Play):
        return thing.id, thing.fingerprint, thing.family, thing.tags
    if isinstance(thing, os.PathLike):
        return path_digest(thing)
    if isinstance(thing, np.ndarray | np.generic):
        return described(thing.tolist(), playbooks)
    if isinstance(thing, Mapping):
        return each(sorted(thing)), each(thing[key] for key in sorted(thing))
    if isinstance(thing, set | frozenset | list | tuple):
        return each(thing if isinstance(thing, list | tuple) else sorted(thing))
    return getattr(thing, "fingerprint", thing)


def model_folder() -> Path:
    return cache_dir() / "models"


def _path(name: str, key: str) -> Path:
    return model_folder() / f"{re.sub(r'[^A-Za-z0-9]+', '-', name)[:80]}-{key}.v{FORMAT}.npz"


def read_model(name: str, key: str) -> Model | None:
    """None if it is missing or damaged, which the archive's checksums tell."""
    path = _path(name, key)
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            if stored.zip.testzip() or stored["key"] != key:
                return None
            model = {str(each): stored[f"arr_{k}"] for k, each in enumerate(stored["names"])}
    except (OSError, ValueError, KeyError, TypeError, EOFError, RuntimeError, zipfile.BadZipFile):
        return None
    with suppress(OSError):
        path.touch()
    return model


def write_model(name: str, key: str, model: Model) -> None:
    """Store it whole or not at all. With nowhere to write, it is just trained again next time."""
    path = _path(name, key)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, partial = tempfile.mkstemp(".part", dir=path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                np.savez(file, *model.values(), key=key, names=np.array(list(model), str))
            Path(partial).replace(path)
        finally:
            Path(partial).unlink(missing_ok=True)
        written = _unchecked.get(path.parent, MOST_BYTES) + path.stat().st_size
        is_due = written > LEEWAY * MOST_BYTES
        _unchecked[path.parent] = 0 if is_due else written
        if is_due:
            _make_room(path)


def _make_room(newest: Path) -> None:
    """What a killed process left half written counts too."""
    stored = (path for path in newest.parent.iterdir() if path.suffix in (".npz", ".part"))
    files = [(path.stat(), path) for path in stored if path != newest]
    total = newest.stat().st_size
    for status, path in sorted(files, key=lambda each: -each[0].st_mtime):
        total += status.st_size
        if total > MOST_BYTES:
            path.unlink()
