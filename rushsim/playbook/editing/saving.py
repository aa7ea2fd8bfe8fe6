"""A user's playbook folder: opening it, and saving into it without losing anything."""

import os
import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path

from rushsim.errors import RushsimError
from rushsim.playbook import Playbook, data_dir, load_playbook
from rushsim.playbook.files.folders import gather


class ChangedOnDiskError(RushsimError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} has been changed by something else since it was opened.")


def open_folder(folder: Path) -> Playbook:
    """Its playbook. A folder that is empty or not yet made adds nothing to the shipped one."""
    is_empty = not os.path.exists(folder) or (folder.is_dir() and not gather(folder))  # noqa: PTH110
    return load_playbook(None if is_empty else folder)


def refuse_if_shipped(path: Path) -> None:
    package = Path(__file__).resolve().parents[2]
    if any(map(path.resolve().is_relative_to, (package, data_dir("plays"), data_dir("assets")))):
        raise RushsimError(f"{path} is part of rushsim itself. Save to a folder of your own.")


def save_files(
    folder: Path, contents: Mapping[str, bytes], seen: Mapping[str, bytes] | None
) -> Playbook:
    """Write files by their names in the playbook, each whole or not at all, and load it again.

    A file that is there and not as in `seen` stops the save, unless `seen` is None.
    """
    try:
        for name in contents:
            path = folder / name
            refuse_if_shipped(path)
            if path.exists() and seen is not None and path.read_bytes() != seen.get(name):
                raise ChangedOnDiskError(path)
            if path.exists() and not os.access(path, os.W_OK):
                raise RushsimError(f"{path} is read-only.")
        # The folder's other files may have changed too, and it has to load afterwards.
        now = {
            source.name: source.content for source in (gather(folder) if folder.is_dir() else ())
        }
        saved = load_playbook().with_files(now | dict(contents))
        _write_all({(folder / name).resolve(): content for name, content in contents.items()})
    except OSError as error:
        raise RushsimError(f"Saving to {folder} failed: {error.strerror}.") from None
    return saved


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
