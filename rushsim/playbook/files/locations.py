"""Where shipped data and the cache are."""

import os
from pathlib import Path
from typing import Literal

SUFFIXES = (".yaml", ".yml")
MANIFEST = "run.json"  # marks a run folder


def user_path(path: str | os.PathLike[str]) -> Path:
    """With `~` expanded, which a shell leaves alone in quotes and after `=`."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path raises on an unknown ~user


def data_dir(name: Literal["plays", "assets"]) -> Path:
    """Shipped data: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / name if (package / name).is_dir() else package.parent / name


def built_in_books() -> dict[str, Path]:
    """The folder of each playbook that comes with rushsim, by name."""
    folders = sorted(path for path in (data_dir("assets") / "playbooks").glob("*") if path.is_dir())
    return {"shipped": data_dir("plays")} | {folder.name: folder for folder in folders}


def cache_dir() -> Path:
    """The folder for anything that can be made again. It may not exist or be writable."""
    if chosen := os.environ.get("RUSHSIM_CACHE_DIR"):
        return user_path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("rushsim", appauthor=False)
