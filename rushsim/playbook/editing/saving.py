"""A user's playbook folder: opening it, and saving into it without losing anything."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from rushsim.errors import RushsimError
from rushsim.playbook import Playbook, data_dir, load_playbook
from rushsim.playbook.files.documents import Source
from rushsim.playbook.files.folders import gather
from rushsim.playbook.model.assembly import bases_of

TRASH = ".trash"  # a playbook skips what is hidden
Files = Mapping[str, bytes]  # by their names in the playbook
Changes = Mapping[str, bytes | None]  # None removes the file


class ChangedOnDiskError(RushsimError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} has been changed by something else since it was opened.")


def open_folder(folder: Path) -> Playbook:
    """Its playbook. A folder that is empty or not yet made adds nothing to the shipped one."""
    is_empty = not os.path.exists(folder) or (folder.is_dir() and not gather(folder))  # noqa: PTH110
    return load_playbook(None if is_empty else folder)


def files_in(folder: Path) -> dict[str, bytes]:
    return {source.name: source.content for source in (gather(folder) if folder.is_dir() else ())}


def playbook_of(folder: Path, files: Changes) -> Playbook:
    """What the folder would load as, if it held those files."""
    own = tuple(
        Source(str(folder / name), name, content, on_disk=False)
        for name, content in sorted(files.items())
        if content is not None
    )
    return Playbook(str(folder), own, bases_of(own))


def refuse_if_shipped(path: Path) -> None:
    package = Path(__file__).resolve().parents[2]
    if any(map(path.resolve().is_relative_to, (package, data_dir("plays"), data_dir("assets")))):
        raise RushsimError(f"{path} is part of rushsim itself. Save to a folder of your own.")


@contextmanager
def saving_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RushsimError(f"Saving to {folder} failed: {error.strerror}.") from None


def save_files(
    folder: Path, changes: Changes, seen: Files | None, back_up: bool = False
) -> Playbook:
    """`write_files`, if the playbook loads with them. Its other files may have changed too."""
    with saving_to(folder):
        saved = playbook_of(folder, {**files_in(folder), **changes})
    write_files(folder, changes, seen, back_up)
    return saved


def write_files(folder: Path, changes: Changes, seen: Files | None, back_up: bool) -> None:
    """Each is written whole or not at all. With `back_up`, what was there is kept in the trash.

    A file that is there and not as in `seen` stops the save, unless `seen` is None.
    """
    with saving_to(folder):
        for name in changes:
            path = folder / name
            refuse_if_shipped(path)
            if path.exists() and seen is not None and path.read_bytes() != seen.get(name):
                raise ChangedOnDiskError(path)
            if path.exists() and not os.access(path, os.W_OK):
                raise RushsimError(f"{path} is read-only.")
        if back_up and (there := [name for name in changes if (folder / name).exists()]):
            _copy_to_trash(folder, there)
        written = {name: content for name, content in changes.items() if content is not None}
        _write_all({(folder / name).resolve(): content for name, content in written.items()})
        for name in changes.keys() - written.keys():
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # a folder that still holds something stays
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()


def _copy_to_trash(folder: Path, names: Iterable[str]) -> None:
    (folder / TRASH).mkdir(exist_ok=True)
    place = tempfile.mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=folder / TRASH)
    for name in names:
        copy = Path(place, f"{name}.bak")  # so that a search for YAML files passes it by
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(folder / name, copy)


def _write_all(contents: Mapping[Path, bytes]) -> None:
    """Nothing is replaced until all is on the disk. A playbook skips hidden files."""
    spares = {path: path.with_name(f".{secrets.token_hex(6)}.part") for path in contents}
    try:
        for path, spare in spares.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with spare.open("xb") as file:
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, spare)
        for path, spare in spares.items():
            spare.replace(path)
    finally:
        for spare in spares.values():
            if spare.exists():
                spare.unlink()
