"""Writing a run folder, so that a run which is cut short can be read and resumed."""

import json
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pyarrow as pa

from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import MANIFEST, user_path
from rushsim.runs.storage.folder import (
    LOCK,
    PENDING,
    REPLACEMENT,
    TABLES,
    chunk_numbers,
    chunk_path,
)
from rushsim.runs.storage.manifest import read_manifest, reasons_not_to_resume

RESUMABLE = "What was finished is kept, and --resume continues from there."


def existing_run(folder: Path, resume: bool, overwrite: bool) -> dict[str, Any] | None:
    """The manifest of the run that is there, if any. Raises unless the folder may be written."""
    if resume and overwrite:
        raise RushsimError("Give either --resume or --overwrite, not both.")
    try:
        found = {path.name for path in folder.iterdir()} - {LOCK, PENDING, ".DS_Store"}
    except FileNotFoundError:
        return None
    except OSError as error:
        raise RushsimError(f"Cannot write to {folder}: {error.strerror}.") from None
    if not found:
        return None
    if MANIFEST not in found:
        raise RushsimError(f"{folder} holds other files. Choose a new or empty folder.")
    manifest = read_manifest(folder)
    if not resume and not overwrite:
        fix = "Continue it with --resume, replace it with --overwrite, or choose another folder"
        raise RushsimError(f"{folder} already holds a run. {fix}.")
    return manifest


def _replacement_of(folder: Path) -> dict[str, Any] | None:
    try:
        return read_manifest(folder / REPLACEMENT)
    except RushsimError:
        return None


def place_for(folder: Path, manifest: Mapping[str, Any], resume: bool, overwrite: bool) -> Path:
    """Where that run's files go until it is finished."""
    old, begun = existing_run(folder, resume, overwrite), _replacement_of(folder)
    is_continued = resume and begun is not None and not reasons_not_to_resume(begun, manifest)
    return folder / REPLACEMENT if old and (overwrite or is_continued) else folder


class FolderWriter:
    """The one writer of a run folder. It holds a lock until it is closed or its process ends.

    It writes to `path`. If it overwrites a run, that is a folder aside until `finish`.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        manifest: Mapping[str, Any],
        inputs: Mapping[str, bytes],
        *,
        resume: bool = False,
        overwrite: bool = False,
    ) -> None:
        from filelock import FileLock, Timeout

        self.path = self.folder = user_path(path)
        existing_run(self.path, resume, overwrite)  # leave no lock file in somebody else's folder
        self._is_playing = False
        self._lock = FileLock(self.path / LOCK, timeout=0, thread_local=False)
        with self._writing():
            self.path.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout:
                raise RushsimError(f"Another run is writing to {self.path}.") from None
            try:
                self._manifest: dict[str, Any] = {"id": None, **manifest, "files": []} | {
                    "id": uuid.uuid4().hex
                }
                self._take_over(resume, overwrite)
                self._is_playing = True
                (self.path / PENDING).mkdir(parents=True, exist_ok=True)
                self._claim(*inputs)
                for name, content in inputs.items():
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                    (self.path / name).write_bytes(content)
            except BaseException:
                self.close()
                raise

    @property
    def run_id(self) -> str | None:
        """It tells this run from any other that the folder holds before or after."""
        return self._manifest.get("id")

    @property
    def is_replacing(self) -> bool:
        return self.path != self.folder

    def __enter__(self) -> "FolderWriter":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        if not self._lock.is_locked:  # by now the folder may be another writer's
            return
        if self._is_playing:
            with suppress(OSError, RushsimError):  # of a chunk that Ctrl-C or a full disk cut short
                self._remove_chunks(keep=set(chunk_numbers(self.path)))
        is_empty = self.is_replacing and not chunk_numbers(self.path)
        shutil.rmtree(self.path if is_empty else self.path / PENDING, ignore_errors=True)
        self._lock.release()

    def finish(self) -> None:
        """The run has succeeded, so it takes the place of the one that it overwrites.

        The manifest changes hands while the folder has no chunks, so no reader mixes the two.
        """
        if not self.is_replacing:
            return
        self._is_playing = False  # so `close` spares a chunk that has moved only in part
        with self._writing():
            old, self.path = read_manifest(self.folder), self.folder
            self._remove_chunks(keep=set())
            self._remove_files({self.path / str(name) for name in old["files"]})
            (self.path / PENDING).mkdir(exist_ok=True)
            self._claim()
            self._move_in()

    def _move_in(self) -> None:
        source = self.folder / REPLACEMENT
        files = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
        for name in sorted(files, key=lambda name: name.parts[0] == "plays"):
            if name.parts[0] not in (MANIFEST, PENDING):
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (source / name).replace(self.folder / name)
        shutil.rmtree(source)

    def commit(self, number: int, files: Mapping[str, bytes | pa.Buffer]) -> None:
        """Add a chunk, given as `encode` of each of its tables."""
        names = [name for name in TABLES if name in files]
        with self._writing():
            for name in names:
                (self.path / name).mkdir(exist_ok=True)
                (self.path / PENDING / name).write_bytes(files[name])
            for name in names:
                (self.path / PENDING / name).replace(chunk_path(self.path, name, number))

    def remove(self, number: int) -> None:
        with self._writing():
            for name in reversed(TABLES):
                chunk_path(self.path, name, number).unlink(missing_ok=True)

    def expect(self, chunks: int) -> None:
        """Change the number of chunks that the whole run has."""
        self._manifest["chunks"] = chunks
        with self._writing():
            self._claim()

    def replace_plays(self, files: Iterable[tuple[int, pa.Buffer]], **settings: object) -> None:
        """Give chunks new `plays` files and the run new settings. All are written aside first."""
        with self._writing():
            numbers = []
            for number, content in files:
                (self.path / PENDING / str(number)).write_bytes(content)
                numbers.append(number)
            for number in numbers:
                (self.path / PENDING / str(number)).replace(chunk_path(self.path, "plays", number))
            self._manifest["settings"] = self._manifest["settings"] | settings
            self._claim()

    @contextmanager
    def new_file(self, name: str) -> Iterator[Path]:
        """A path to write, which becomes the folder's file of that name once it is whole."""
        with self._writing():
            yield self.path / PENDING / name
            self._claim(name)
            (self.path / PENDING / name).replace(self.path / name)

    def _claim(self, *names: str) -> None:
        """List files as the run's own, which are the only ones that it will ever remove."""
        self._manifest["files"] = list(dict.fromkeys([*self._manifest["files"], *names]))
        pending = self.path / PENDING / MANIFEST
        with pending.open("w", encoding="utf-8") as file:
            json.dump(self._manifest, file, indent=1)
            file.flush()
            os.fsync(file.fileno())  # nothing else in the folder can be resumed without it
        pending.replace(self.path / MANIFEST)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = f"Cannot write to {self.folder}: {error.strerror or error}."
            if os.path.exists(self.path / MANIFEST):  # noqa: PTH110 - Path may raise again
                message += f" {RESUMABLE}"
            raise RushsimError(message) from None

    def _take_over(self, resume: bool, overwrite: bool) -> None:
        old, begun = existing_run(self.folder, resume, overwrite), _replacement_of(self.folder)
        if old and begun and old.get("id") == begun.get("id"):  # `finish` was cut short
            self._move_in()
        self.path = place_for(self.folder, self._manifest, resume, overwrite)
        if old and overwrite and self.path.exists():
            shutil.rmtree(self.path)
        elif old and resume:
            old = read_manifest(self.path)
            self._refuse_changes(old)
            self._remove_chunks(keep=set(chunk_numbers(self.path)))
            self._manifest |= {"id": old.get("id"), "files": list(map(str, old["files"]))}

    def _refuse_changes(self, old: Mapping[str, Any]) -> None:
        if reasons := reasons_not_to_resume(old, self._manifest):
            raise RushsimError(f"Cannot resume {self.path}: {'; '.join(reasons)}.")

    def _remove_chunks(self, keep: set[int]) -> None:
        for number in {n for name in TABLES for n in chunk_numbers(self.path, name)} - keep:
            self.remove(number)

    def _remove_files(self, listed: set[Path]) -> None:
        """Found by walking the folder, so that no entry of `run.json` can reach outside it."""
        ours = {parent for path in listed for parent in path.parents}
        ours |= {self.path / name for name in TABLES}
        for place, _, names in os.walk(self.path, topdown=False):
            folder = Path(place)
            for path in listed.intersection(folder / name for name in names):
                path.unlink()
            if folder in ours and folder != self.path and not any(folder.iterdir()):
                folder.rmdir()
