"""What a coach keeps from one game of a series to the next."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np

from rushsim.errors import RushsimError

Memory = dict[str, Any]  # plain data, as JSON holds it
Memories = dict[str, str]  # a stack's: each coach's as JSON text, which nobody can change in place

MOST_BYTES = 10_000_000


def _plain(value: object) -> object:
    """JSON would turn a key such as 3 into "3" in silence, and he would never find it again."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        for key in (key for key in value if not isinstance(key, str)):
            raise TypeError(f"the key {key!r:.40} is not text")
        return {key: _plain(each) for key, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value


def written(memory: object) -> str:
    """It always goes through text, so that a coach recalls the same with or without a disk."""
    if not isinstance(memory, Mapping):
        raise RushsimError(f"`remember` must return a dict, not a {type(memory).__name__}.")
    try:
        text = json.dumps(_plain(memory), separators=(",", ":"))
    except (TypeError, RecursionError) as error:
        fix = "Use dicts with text keys, lists, arrays, numbers and text."
        raise RushsimError(f"`remember` must return plain data: {error}. {fix}") from None
    if len(text) > MOST_BYTES:
        raise RushsimError(f"`remember` returned {len(text):,} bytes, of {MOST_BYTES:,} at most.")
    return text
