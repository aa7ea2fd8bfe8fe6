"""Which engine this is."""

import hashlib
from functools import cache
from pathlib import Path


@cache
def engine_version() -> str:
    """A hash of every engine source file. Compiled code, models and runs are keyed on it."""
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:12]
