"""Which engine this is."""

import hashlib
from functools import cache
from pathlib import Path


def source_version(folder: Path) -> str:
    """A hash of every source file in the folder."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*.py")):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:12]


@cache
def engine_version() -> str:
    """Compiled code, models and runs are keyed on it."""
    return source_version(Path(__file__).parent)
