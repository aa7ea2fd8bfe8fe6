"""A run folder on disk: `run.json`, the inputs, and a Parquet dataset for each table.

A chunk is one file in each dataset. Its files are written aside and renamed into place with
`plays` last, so a chunk exists exactly when its `plays` file does.
"""

import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from rushsim import __version__
from rushsim.engine.version import engine_version
from rushsim.errors import RushsimError
from rushsim.playbook.files.locations import MANIFEST as MANIFEST
from rushsim.playbook.files.locations import user_path
from rushsim.playbook.names import quoted, suggest

FORMAT_VERSION = 1
TABLES = ("tracking", "events", "games", "plays")  # in the order in which they are committed
LOCK, PENDING = ".lock", ".pending"
RESUMABLE = "What was finished is kept, and --resume continues from there."
ROW_GROUP = 1 << 17  # so that reading one play's tracking skips most of its chunk

_PART = re.compile(r"part-(\d{8})\.parquet")


def encode(rows: pa.Table) -> pa.Buffer:
    """A chunk's table as a Parquet file."""
    sink = pa.BufferOutputStream()
    pq.write_table(
        rows,
        sink,
        row_group_size=ROW_GROUP,
        compression="lz4",
        use_dictionary=[field.name for field in rows.schema if pa.types.is_dictionary(field.type)],
        write_statistics=["game_id", "play_id"],
        write_batch_size=1 << 14,
        # Without Arrow's schema text reads back as strings, not as categories that differ by file.
        store_schema=False,
    )
    return sink.getvalue()


def part(folder: Path, name: str, number: int) -> Path:
    return folder / name / f"part-{number:08d}.parquet"


def chunk_numbers(folder: Path, name: str = "plays") -> list[int]:
    matches = (_PART.fullmatch(path.name) for path in (folder / name).glob("part-*"))
    return sorted(int(match[1]) for match in matches if match)


@contextmanager
def reading(path: Path) -> Iterator[pq.ParquetFile]:
    try:
        # Given a path, Arrow would take a folder such as `run:1` for a URL.
        with pa.OSFile(os.fsencode(path)) as source, pq.ParquetFile(source) as file:
            yield file
    except (OSError, pa.ArrowException) as error:
        raise RushsimError(f"{path} is missing or damaged: {error}") from None


def check_columns(wanted: Sequence[str] | None, found: Sequence[str], where: object) -> None:
    for name in wanted or ():
        if name not in found:
            raise RushsimError(f"{where} has no column {quoted(name)}. {suggest(name, found)}")


def read_part(folder: Path, name: str, number: int, columns: Sequence[str] | None) -> pa.Table:
    path = part(folder, name, number)
    with reading(path) as file:
        check_columns(columns, file.schema_arrow.names, path)  # Arrow would leave them out
        return file.read(columns)


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
    except OSError as error:
        cause = f"its {MANIFEST} cannot be read ({error.strerror})"
        cause = cause if os.path.exists(folder) else "it does not exist"  # noqa: PTH110
        raise RushsimError(f"{folder} is not a run folder: {cause}.") from None
    except (ValueError, RecursionError) as error:
        raise RushsimError(f"{path} is damaged: {error}.") from None
    if not isinstance(manifest, dict) or manifest.get("format") != "rushsim run":
        raise RushsimError(f"{folder} is not a run folder: rushsim did not write its {MANIFEST}.")
    if manifest.get("format_version") != FORMAT_VERSION:
        found = f"{folder} has format version {manifest.get('format_version')}"
        raise RushsimError(f"{found}, and this rushsim reads {FORMAT_VERSION}. Upgrade rushsim.")
    shape = {"engine_version": str, "settings": dict, "files": list, "batches": list}
    for key, kind in shape.items():
        if not isinstance(manifest.get(key), kind):
            raise RushsimError(f"{path} is damaged: `{key}` is missing.")
    firsts = [isinstance(each, dict) and each.get("first_game_id") for each in manifest["batches"]]
    if not firsts or any(type(n) is not int for n in (*firsts, manifest.get("chunks", 0))):
        raise RushsimError(f"{path} is damaged: its `batches` or `chunks` have been changed.")
    return manifest


def new_manifest(settings: Mapping[str, Any], batches: list[dict[str, Any]]) -> dict[str, Any]:
    manifest = {
        "format": "rushsim run",
        "format_version": FORMAT_VERSION,
        "rushsim_version": __version__,
        "engine_version": engine_version(),
        "settings": settings,
        "batches": batches,
    }
    return dict(json.loads(json.dumps(manifest)))


def _differences(was: Any, now: Any, name: str) -> Iterator[str]:
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was | now:
            if key == "fingerprints" and was.get(key) != now.get(key):
                old = was[key] if isinstance(was.get(key), dict) else {}
                changed = (k for k, v in now.get(key, {}).items() if old.get(k) != v)
                yield from (f"the {each.replace('_', ' ')} changed" for each in changed)
            elif key != "files":  # the fingerprints say whether they matter
                yield from _differences(was.get(key), now.get(key), key)
    elif name == "batches" and len(was) == len(now):
        for pair in zip(was, now, strict=True):
            yield from _differences(*pair, "")
    elif name == "batches":
        yield f"it had {len(was)} batches and now has {len(now)}"
    elif was != now:
        yield f"{name} was {json.dumps(was)[:200]} and is now {json.dumps(now)[:200]}"


def run_in(folder: Path, resume: bool, overwrite: bool) -> dict[str, Any] | None:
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


class FolderWriter:
    """The one writer of a run folder. It holds a lock until it is closed or its process ends."""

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

        self.path = user_path(path)
        run_in(self.path, resume, overwrite)  # leave no lock file in a folder that is not ours
        self._lock = FileLock(self.path / LOCK, timeout=0, thread_local=False)
        with self._writing():
            self.path.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout:
                raise RushsimError(f"Another run is writing to {self.path}.") from None
            try:
                self._manifest = {**manifest, "files": []}
                self._take_over(resume, overwrite)
                (self.path / PENDING).mkdir(exist_ok=True)
                self._claim(*inputs)
                for name, content in inputs.items():
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                    (self.path / name).write_bytes(content)
            except BaseException:
                self._lock.release()
                raise

    def __enter__(self) -> "FolderWriter":
        return self

    def __exit__(self, kind: type | None, error: object, trace: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        if not self._lock.is_locked:  # by now the folder may be another writer's
            return
        with suppress(OSError, RushsimError):  # of a chunk that Ctrl-C or a full disk cut short
            self._remove_chunks(keep=set(chunk_numbers(self.path)))
        shutil.rmtree(self.path / PENDING, ignore_errors=True)
        self._lock.release()

    def commit(self, number: int, files: Mapping[str, bytes | pa.Buffer]) -> None:
        """Add a chunk, given as `encode` of each of its tables."""
        names = [name for name in TABLES if name in files]
        with self._writing():
            for name in names:
                (self.path / name).mkdir(exist_ok=True)
                (self.path / PENDING / name).write_bytes(files[name])
            for name in names:
                (self.path / PENDING / name).replace(part(self.path, name, number))

    def remove(self, number: int) -> None:
        with self._writing():
            for name in reversed(TABLES):
                part(self.path, name, number).unlink(missing_ok=True)

    def expect(self, chunks: int) -> None:
        """Change the number of chunks that the whole run has."""
        self._manifest["chunks"] = chunks
        with self._writing():
            self._claim()

    @contextmanager
    def report(self, name: str) -> Iterator[Path]:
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
            message = f"Cannot write to {self.path}: {error.strerror or error}."
            if os.path.exists(self.path / MANIFEST):  # noqa: PTH110 - Path may raise again
                message += f" {RESUMABLE}"
            raise RushsimError(message) from None

    def _take_over(self, resume: bool, overwrite: bool) -> None:
        old = run_in(self.path, resume, overwrite)
        if old and overwrite:
            self._remove_chunks(keep=set())
            self._remove_files({self.path / str(name) for name in old["files"]})
        elif old:
            self._refuse_changes(old)
            self._remove_chunks(keep=set(chunk_numbers(self.path)))
            self._manifest["files"] = list(map(str, old["files"]))

    def _refuse_changes(self, old: Mapping[str, Any]) -> None:
        keys, new = ("rushsim_version", "engine_version", "settings", "batches"), self._manifest
        found = (each for key in keys for each in _differences(old.get(key), new[key], key))
        if reasons := list(dict.fromkeys(found))[:8]:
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
