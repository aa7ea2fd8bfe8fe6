"""Where shipped data and the cache are."""

import os
from pathlib import Path
from typing import Literal

SUFFIXES = (".yaml", ".yml")


def data_dir(name: Literal["plays", "assets"]) -> Path:
    """Shipped data: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


def cache_dir() -> Path:
    """The folder for anything that can be made again. It may not exist or be writable."""
    if chosen := os.environ.get("RUSHSIM_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("rushsim", appauthor=False)
