"""What a sweep can vary: any option of a request, and any change by name."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple

from rushsim.errors import RushsimError
from rushsim.playbook.names import plain, quoted, suggest
from rushsim.runs.requests.changes import parse_value
from rushsim.runs.requests.request import REQUESTS, Request

MOST_CELLS = 2000

_FILES = ("playbook", "rules", "_team")  # how the options that may name a file end


class SweepPlan(NamedTuple):
    base: Request
    grid: Mapping[str, Sequence[Any]]
    folder: Path | None = None  # where a file's own paths start from
    content: bytes = b""


def new_request(simulate: object) -> Request:
    if (kind := REQUESTS.get(plain(simulate or "plays"))) is None:
        raise RushsimError(f"`simulate` is plays or games, not {quoted(simulate)}.")
    return kind()


def _beside(folder: Path, name: str) -> str:
    """The file of that name in the folder, if there is one."""
    return str(folder / name) if os.path.exists(folder / name) else name  # noqa: PTH110


def with_setting(request: Request, key: str, value: Any, folder: Path | None = None) -> Request:
    if "." in key:
        return request.but(changes={**request.changes, key: value})
    if key == "changes" and isinstance(value, Mapping):
        return request.but(changes={**request.changes, **value})
    known = [each.name for each in fields(request) if each.name != "changes"]
    if key not in known:
        kinds = (name for name, kind in REQUESTS.items() if key in kind.__dataclass_fields__)
        fix = next((f"It needs `simulate: {name}`." for name in kinds if key != "changes"), "")
        raise RushsimError(f"There is no setting {quoted(key)}. {fix or suggest(key, known)}")
    if key in (request.COUNT, "seed", "first", "series"):
        value = parse_value(value)
    elif folder and isinstance(value, str) and key in request.COACHES:
        value = re.sub(r"(?<![^+])[^+\[\]]+\.py\b", lambda file: _beside(folder, file[0]), value)
    elif folder and isinstance(value, str) and key.endswith(_FILES):
        value = _beside(folder, value)
    return request.but(**{key: value})
